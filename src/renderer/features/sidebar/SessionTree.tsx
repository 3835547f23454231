import { useEffect, useEffectEvent, useMemo, useRef, useState, type KeyboardEvent, type MouseEvent } from 'react';
import { Virtualizer, type VirtualizerHandle } from 'virtua';
import type { SessionSummary } from '../../../shared/model/session';
import { useRoute } from '../../app/route';
import { PointMenu } from '../../ui/Menu';
import { SessionOverflowMenu } from '../session/SessionOverflowMenu';
import { ProjectMenu } from './ProjectMenu';
import { SelectionMenu } from './selection';
import type { Row } from './sidebar-rows';
import { toggleSelected, useSidebar } from './sidebar-store';
import { activate, handleTreeKey, selectRange } from './tree-actions';
import { CURSOR_ID, TreeRow } from './TreeRow';
import './tree.css';
import { useTreeCommands } from './use-tree-commands';

interface SessionTreeProps {
  rows: Row[];
  /** Every session that passes the filters, also those in collapsed groups. */
  sessions: SessionSummary[];
}

/** One tab stop with a cursor of its own, because a focused row could be scrolled out of existence. */
export function SessionTree({ rows, sessions }: SessionTreeProps) {
  const tree = useRef<HTMLDivElement>(null);
  const list = useRef<VirtualizerHandle>(null);
  const openId = useRoute((route) => route.sessionId);
  // Opening a session, from anywhere, brings the cursor to it.
  const [moved, setMoved] = useState<{ key: string; whileOpen: string | null }>();
  const cursorKey = moved?.whileOpen === openId ? moved.key : openId;
  const indexOf = (key: string | null | undefined) => rows.findIndex((row) => row.key === key);
  const cursorIndex = useMemo(() => rows.findIndex((row) => row.key === cursorKey), [rows, cursorKey]);
  const cursor = Math.max(0, cursorIndex);
  const [menu, setMenu] = useState<{ key: string; x: number; y: number } | null>(null);
  const menuRow = menu && rows[indexOf(menu.key)];

  const reveal = (index: number) => index >= 0 && list.current?.scrollToIndex(index, { align: 'nearest' });
  const revealOpen = useEffectEvent(() => reveal(indexOf(openId)));
  useEffect(() => void revealOpen(), [openId]);

  const isAllCollapsed = !rows.some((row) => row.type === 'session');
  useEffect(() => {
    if (isAllCollapsed && document.activeElement !== tree.current) list.current?.scrollTo(0);
  }, [isAllCollapsed]);

  const setCursor = (row: Row) => setMoved({ key: row.key, whileOpen: openId });
  const moveTo = (index: number) => {
    const row = rows[index];
    if (row) setCursor(row);
    reveal(index);
  };

  function openMenu(row: Row, event?: MouseEvent) {
    const corner = document.getElementById(CURSOR_ID)?.getBoundingClientRect() ?? new DOMRect();
    setCursor(row);
    if (row.type === 'more') return;
    setMenu({ key: row.key, x: event?.clientX ?? corner.left + 40, y: event?.clientY ?? corner.bottom });
  }

  const closest = ({ target }: MouseEvent, selector: string) =>
    target instanceof Element ? target.closest<HTMLElement>(selector) : null;
  const indexAt = (event: MouseEvent) => indexOf(closest(event, '[data-key]')?.dataset.key);

  function onClick(event: MouseEvent) {
    const index = indexAt(event);
    const row = rows[index];
    if (!row) return;
    if (closest(event, '[data-opens-menu]')) return openMenu(row, event);
    if (row.type === 'session' && event.shiftKey) selectRange(rows, cursor, index);
    else if (row.type === 'session' && (event.metaKey || event.ctrlKey || closest(event, '[data-selects]'))) {
      toggleSelected(row.key);
    } else activate(row);
    setCursor(row);
  }

  function onContextMenu(event: MouseEvent) {
    event.preventDefault();
    const row = rows[indexAt(event)];
    if (row) openMenu(row, event);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (handleTreeKey(event, { rows, sessions, cursor, moveTo, openMenu })) event.preventDefault();
  }

  useTreeCommands(tree, rows, sessions);
  const isSelecting = useSidebar((state) => state.selection.size > 0);

  return (
    <>
      <div
        ref={tree}
        className="tree"
        role="tree"
        aria-label="Sessions by project"
        aria-multiselectable
        aria-activedescendant={CURSOR_ID}
        data-selecting={isSelecting}
        data-has-menu={Boolean(menuRow)}
        tabIndex={0}
        onClick={onClick}
        onContextMenu={onContextMenu}
        onKeyDown={onKeyDown}
      >
        <Virtualizer ref={list} data={rows} itemSize={48} bufferSize={400} keepMounted={[cursor]}>
          {(row, index) => <TreeRow key={row.key} row={row} isOpen={row.key === openId} hasCursor={index === cursor} />}
        </Virtualizer>
      </div>
      {menu && menuRow && (
        <PointMenu label="Actions" x={menu.x} y={menu.y} onClose={() => setMenu(null)}>
          <RowMenu row={menuRow} sessions={sessions} />
        </PointMenu>
      )}
    </>
  );
}

function RowMenu({ row, sessions }: { row: Row; sessions: SessionSummary[] }) {
  const isOneOfMany = useSidebar(({ selection }) => selection.size > 1 && selection.has(row.key));
  if (isOneOfMany) return <SelectionMenu sessions={sessions} />;
  if (row.type === 'session') return <SessionOverflowMenu session={row.session} />;
  return row.type === 'more' ? null : <ProjectMenu group={row} />;
}
