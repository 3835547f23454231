import { ChartColumn, ChevronsDownUp, ChevronsUpDown, Keyboard, ListFilter, Search, Settings } from 'lucide-react';
import { useDeferredValue, useMemo } from 'react';
import { formatCount, pluralize } from '../../../shared/format-values';
import { hasAccess } from '../../app/app-store';
import { useRoute } from '../../app/route';
import { Button, IconButton } from '../../ui/Button';
import { Shortcut } from '../../ui/Shortcut';
import { EmptyState, ErrorState, Loading } from '../../ui/states';
import { useIsNarrow } from '../../ui/use-is-narrow';
import { runCommand, useCommands } from '../commands/registry';
import { FirstRun } from '../home/FirstRun';
import { useNow } from '../sessions/clock';
import { refreshSessions, useSessions } from '../sessions/session-store';
import { FilterPopover } from './FilterPopover';
import { ResizeHandle } from './ResizeHandle';
import { SelectionBar } from './selection';
import { SessionTree } from './SessionTree';
import { buildRows, countFilters, filterAndSort, NO_FILTERS } from './sidebar-rows';
import { setCollapsed, setFilters, useLayout, useSidebar } from './sidebar-store';
import './sidebar.css';
import { SyncStatus } from './SyncStatus';

/** Stays mounted while out of sight, to keep its scroll position and its commands. */
export function Sidebar({ isShown }: { isShown: boolean }) {
  const width = useLayout((layout) => layout.width);
  const isUsageOpen = useRoute((route) => route.view === 'usage');
  const isNarrow = useIsNarrow();
  return (
    <nav className="sidebar" aria-label="Sessions" inert={!isShown} style={{ width: isNarrow ? '100%' : width }}>
      <div className="sidebar-head">
        <span className="sidebar-brand">Omniscio</span>
        <IconButton
          icon={ChartColumn}
          label="Usage"
          shortcut="Shift+u"
          aria-pressed={isUsageOpen}
          onClick={() => runCommand('usage')}
        />
        {!isNarrow && (
          <IconButton
            icon={Keyboard}
            label="Keyboard shortcuts"
            shortcut="Shift+?"
            onClick={() => runCommand('shortcuts')}
          />
        )}
        {hasAccess('local') && (
          <IconButton icon={Settings} label="Settings" shortcut="$mod+," onClick={() => runCommand('settings')} />
        )}
      </div>
      <button type="button" className="sidebar-search" onClick={() => runCommand('search')}>
        <Search />
        Search
        {!isNarrow && <Shortcut keys="$mod+k" />}
      </button>
      <SessionList />
      <SyncStatus />
      {!isNarrow && <ResizeHandle />}
    </nav>
  );
}

function SessionList() {
  const error = useSessions((state) => state.error);
  const sessions = useSessions((state) => state.sessions);
  const isNarrow = useIsNarrow();
  if (sessions === null) {
    return error ? <ErrorState message={error} onRetry={() => refreshSessions(null)} /> : <Loading />;
  }
  if (sessions.length === 0) return isNarrow ? <FirstRun /> : <p className="state">No sessions yet</p>;
  return <FilteredList />;
}

function FilteredList() {
  // Sorting and grouping a long list gives way to typing and scrolling.
  const all = useDeferredValue(useSessions((state) => state.sessions));
  const filters = useSidebar((state) => state.filters);
  const unabridged = useSidebar((state) => state.unabridged);
  const sort = useLayout((layout) => layout.sort);
  const collapsed = useLayout((layout) => layout.collapsed);
  const openId = useRoute((route) => route.sessionId);
  const now = useNow((time) => (filters.status || filters.date.preset !== 'any' ? time : 0));

  const sessions = useMemo(() => filterAndSort(all ?? [], filters, sort, now), [all, filters, sort, now]);
  const rows = useMemo(
    () => buildRows(sessions, sort, { collapsed: new Set(collapsed), unabridged, openId }),
    [sessions, sort, collapsed, unabridged, openId],
  );

  const canCollapse = rows.some((row) => row.type === 'project' && !row.isCollapsed);
  const foldAll = {
    title: canCollapse ? 'Collapse all projects' : 'Expand all projects',
    icon: canCollapse ? ChevronsDownUp : ChevronsUpDown,
    run: () =>
      setCollapsed(
        rows.flatMap((row) => (row.type === 'project' ? [row.key] : [])),
        canCollapse,
      ),
  };
  useCommands([{ id: 'fold-projects', group: 'Sidebar', ...foldAll }]);
  const isFiltered = countFilters(filters) > 0;
  const total = pluralize(all?.length ?? 0, 'session');

  return (
    <>
      <div className="sidebar-tools">
        <output className="truncate">
          {isFiltered ? `${formatCount(sessions.length)} of ${total}` : pluralize(sessions.length, 'session')}
        </output>
        {isFiltered && (
          <Button variant="ghost" onClick={() => setFilters(NO_FILTERS)}>
            Clear
          </Button>
        )}
        <IconButton icon={foldAll.icon} label={foldAll.title} onClick={foldAll.run} />
        <FilterPopover />
      </div>
      {rows.length > 0 ? (
        // Another order or other filters make another list, which starts at its top or at the open session.
        <SessionTree key={JSON.stringify([filters, sort])} rows={rows} sessions={sessions} />
      ) : (
        <EmptyState icon={ListFilter} title={isFiltered ? 'No session matches' : 'Every session is hidden'}>
          <Button onClick={() => setFilters(isFiltered ? NO_FILTERS : { showsHidden: true })}>
            {isFiltered ? 'Clear filters' : 'Show hidden'}
          </Button>
        </EmptyState>
      )}
      <SelectionBar sessions={sessions} />
    </>
  );
}
