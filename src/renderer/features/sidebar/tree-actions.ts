import type { KeyboardEvent } from 'react';
import type { SessionSummary } from '../../../shared/model/session';
import { navigate } from '../../app/route';
import { rename, updateSessions } from '../session/session-actions';
import type { Row } from './sidebar-rows';
import { select, setCollapsed, toggleSelected, useSidebar } from './sidebar-store';

interface Tree {
  rows: Row[];
  sessions: SessionSummary[];
  cursor: number;
  moveTo: (index: number) => void;
  openMenu: (row: Row) => void;
}

const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

/** Acts on the row at the cursor. False when the key means nothing to the tree. */
export function handleTreeKey(event: KeyboardEvent, { rows, sessions, cursor, moveTo, openMenu }: Tree): boolean {
  const { key, shiftKey } = event;
  const row = rows[cursor];
  if (!row || event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    if (key === 'a') select(sessions.map(({ id }) => id));
    return key === 'a';
  }

  const step = STEPS[key];
  const isGroup = 'isCollapsed' in row;
  if (step) {
    const target = Math.max(0, Math.min(rows.length - 1, cursor + step));
    if (shiftKey) selectRange(rows, cursor, target);
    moveTo(target);
  } else if (key === 'ArrowRight' && isGroup) setCollapsed([row.key], false);
  else if (key === 'ArrowLeft' && isGroup) setCollapsed([row.key], true);
  else if (key === 'ArrowLeft' && !isGroup) moveTo(rows.findIndex((other) => other.key === row.groupKey));
  else if (key === 'ContextMenu' || key === '.' || (key === 'F10' && shiftKey)) openMenu(row);
  else if (key === 'Escape') select([]);
  else if (key === ' ' && row.type === 'session') toggleSelected(row.key);
  else if (key === 'F2' && row.type === 'session') rename(row.session);
  else if (key === 'p' && row.type === 'session') {
    void updateSessions([row.session], { isPinned: !row.session.isPinned });
  } else if (key === 'Enter' || key === ' ') {
    activate(row);
    // The row gives way to what it stood for.
    if (row.type === 'more') moveTo(cursor - 1);
  } else return false;
  return true;
}

/** What a click or Enter does. */
export function activate(row: Row): void {
  if (row.type === 'session') navigate({ sessionId: row.key });
  else if (row.type === 'more') {
    useSidebar.setState((state) => ({ unabridged: new Set([...state.unabridged, row.groupKey]) }));
  } else setCollapsed([row.key], !row.isCollapsed);
}

/** Adds the sessions from one row to another, both included, to the selection. */
export function selectRange(rows: Row[], from: number, to: number): void {
  const range = rows.slice(Math.min(from, to), Math.max(from, to) + 1).filter((row) => row.type === 'session');
  select([...useSidebar.getState().selection, ...range.map((row) => row.key)]);
}
