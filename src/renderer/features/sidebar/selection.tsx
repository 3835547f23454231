import { Eye, EyeOff, FolderDown, Pin, PinOff, X } from 'lucide-react';
import { useMemo } from 'react';
import type { SessionSummary } from '../../../shared/model/session';
import { formatCount, pluralize } from '../../../shared/format-values';
import { hasAccess } from '../../app/app-store';
import { Button, IconButton } from '../../ui/Button';
import { MenuItem } from '../../ui/Menu';
import { exportToFolder } from '../exports/BatchExportDialog';
import { updateSessions } from '../session/session-actions';
import { select, useSidebar } from './sidebar-store';

/** A picked session that a filter has since taken out of the list is left alone. */
function useSelected(sessions: SessionSummary[]): SessionSummary[] {
  const selection = useSidebar((state) => state.selection);
  return useMemo(
    () => (selection.size > 0 ? sessions.filter(({ id }) => selection.has(id)) : []),
    [sessions, selection],
  );
}

export function SelectionBar({ sessions }: { sessions: SessionSummary[] }) {
  const selected = useSelected(sessions);
  const isSelecting = useSidebar((state) => state.selection.size > 0);
  if (!isSelecting) return null;
  return (
    <div className="sidebar-foot sidebar-selection">
      <output>{formatCount(selected.length)} selected</output>
      {hasAccess('local') && (
        <Button icon={FolderDown} disabled={selected.length === 0} onClick={() => exportToFolder(selected)}>
          Export…
        </Button>
      )}
      <IconButton icon={X} label="Clear the selection" shortcut="Escape" onClick={() => select([])} />
    </div>
  );
}

export function SelectionMenu({ sessions }: { sessions: SessionSummary[] }) {
  const selected = useSelected(sessions);
  const arePinned = selected.every((session) => session.isPinned);
  const areHidden = selected.every((session) => session.isHidden);
  const update = (change: Parameters<typeof updateSessions>[1]) => () => {
    select([]);
    void updateSessions(selected, change);
  };
  return (
    <>
      <ExportAllItem sessions={selected} />
      <MenuItem icon={arePinned ? PinOff : Pin} onSelect={update({ isPinned: !arePinned })}>
        {arePinned ? 'Unpin' : 'Pin'}
      </MenuItem>
      <MenuItem icon={areHidden ? Eye : EyeOff} onSelect={update({ isHidden: !areHidden })}>
        {areHidden ? 'Unhide' : 'Hide'}
      </MenuItem>
    </>
  );
}

export function ExportAllItem({ sessions }: { sessions: SessionSummary[] }) {
  if (!hasAccess('local')) return null;
  return (
    <MenuItem icon={FolderDown} onSelect={() => exportToFolder(sessions)}>
      Export {pluralize(sessions.length, 'session')}…
    </MenuItem>
  );
}
