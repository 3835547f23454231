import { Check, ChevronRight, Ellipsis, FolderGit2, GitFork } from 'lucide-react';
import { memo } from 'react';
import type { SessionSummary } from '../../../shared/model/session';
import { formatCount } from '../../../shared/format-values';
import { formatAge, formatMoment, useNow } from '../sessions/clock';
import { useForks } from '../sessions/fork-store';
import { placeOf, worktreeOf } from '../sessions/projects';
import { StatusLabel } from '../sessions/StatusLabel';
import type { Row } from './sidebar-rows';
import { useLayout, useSidebar } from './sidebar-store';

interface TreeRowProps {
  row: Row;
  isOpen: boolean;
  /** Whether the keyboard is at this row. */
  hasCursor: boolean;
}

export const CURSOR_ID = 'sidebar-cursor';

/** Has no handlers of its own: the tree finds the row of an event by `data-key`. */
export const TreeRow = memo(function TreeRow({ row, isOpen, hasCursor }: TreeRowProps) {
  const isSelected = useSidebar((state) => state.selection.has(row.key));
  return (
    <div
      role="treeitem"
      id={hasCursor ? CURSOR_ID : undefined}
      className={`tree-row tree-${row.type}`}
      data-key={row.key}
      aria-level={'groupKey' in row ? 2 : 1}
      aria-current={isOpen ? 'page' : undefined}
      aria-selected={row.type === 'session' ? isSelected : undefined}
      aria-expanded={'isCollapsed' in row ? !row.isCollapsed : undefined}
    >
      {row.type === 'session' ? (
        <SessionCells session={row.session} isSelected={isSelected} />
      ) : row.type === 'more' ? (
        `Show ${formatCount(row.count)} more`
      ) : (
        <>
          <ChevronRight className="tree-chevron" />
          <span className="truncate" title={row.path}>
            {row.label}
          </span>
          <span className="tree-count">{formatCount(row.sessions.length)}</span>
        </>
      )}
      {/* For pointers only; the keyboard opens the same menu with its menu key. */}
      {row.type !== 'more' && (
        <span className="tree-menu-button" data-opens-menu>
          <Ellipsis />
        </span>
      )}
    </div>
  );
});

function SessionCells({ session, isSelected }: { session: SessionSummary; isSelected: boolean }) {
  const time = useLayout((layout) => (layout.sort === 'started' ? session.startedAt : session.updatedAt));
  const age = useNow((now) => formatAge(time, now));
  const isFork = useForks((forks) => forks.has(session.id));
  const worktree = !session.isPinned && worktreeOf(session);
  // Claude Code names a worktree's branch after it, which says nothing new.
  const branch = worktree && [worktree, `worktree-${worktree}`].includes(session.branch ?? '') ? null : session.branch;
  const place = session.isPinned ? placeOf(session) : branch;
  return (
    <>
      <span className="tree-check" data-selects>
        {isSelected && <Check />}
      </span>
      <div className="tree-text">
        <div className="tree-title truncate" title={session.title}>
          {session.title}
        </div>
        <div className="facts truncate">
          <span title={formatMoment(time)}>{age}</span>
          <StatusLabel session={session} />
          {isFork && (
            <span title="Starts as a copy of another session">
              <GitFork />
              Fork
            </span>
          )}
          {session.id !== session.sessionId && (
            <span title="Another log of this session, which differs">Other copy</span>
          )}
          {session.isHidden && <span>Hidden</span>}
          {worktree && (
            <span title={`Worktree ${session.projectPath}`}>
              <FolderGit2 />
              {worktree}
            </span>
          )}
          {place && <span>{place}</span>}
        </div>
      </div>
    </>
  );
}
