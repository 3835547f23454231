import { ChartSpline, Ellipsis, Pin } from 'lucide-react';
import type { SessionSummary } from '../../../shared/model/session';
import { pluralize } from '../../../shared/format-values';
import { PageHeader } from '../../app/PageHeader';
import { IconButton } from '../../ui/Button';
import { ErrorBoundary } from '../../ui/ErrorBoundary';
import { Menu } from '../../ui/Menu';
import { onDemand } from '../../ui/on-demand';
import { Loading } from '../../ui/states';
import { useIsNarrow } from '../../ui/use-is-narrow';
import { useCommands } from '../commands/registry';
import { exportCommands } from '../exports/export-commands';
import { useFileFormats } from '../exports/export-file';
import { formatDay, formatMoment } from '../sessions/clock';
import { placeOf } from '../sessions/projects';
import { useSession, useSessions } from '../sessions/session-store';
import { StatusLabel } from '../sessions/StatusLabel';
import { useSendCommands } from '../share/send-commands';
import { manageCommands, showUsage, updateSessions } from './session-actions';
import './session.css';
import { SessionOverflowMenu } from './SessionOverflowMenu';

export const Reader = onDemand(async () => (await import('../reader/Reader')).Reader, <Loading />);

export function SessionPanel({ id }: { id: string }) {
  const session = useSession(id);
  const isListRead = useSessions((state) => state.sessions !== null);
  return (
    <>
      {session ? <SessionHeader session={session} /> : <PageHeader title={isListRead ? 'Session' : 'Loading…'} />}
      <ErrorBoundary>
        <Reader id={id} />
      </ErrorBoundary>
    </>
  );
}

function SessionHeader({ session }: { session: SessionSummary }) {
  const isNarrow = useIsNarrow();
  useCommands([
    ...exportCommands(session.id, useFileFormats()),
    ...useSendCommands(session.id),
    ...manageCommands(session),
  ]);
  const details = (
    <>
      <span title={session.projectPath}>{placeOf(session)}</span>
      {session.branch && !isNarrow && <span title="Branch">{session.branch}</span>}
      <span title={`Started ${formatMoment(session.startedAt)}`}>{formatDay(session.startedAt)}</span>
      {!isNarrow && <span>{pluralize(session.turns, 'turn')}</span>}
      <StatusLabel session={session} />
      {session.isHidden && <span>Hidden</span>}
    </>
  );
  return (
    <PageHeader title={session.title} details={details}>
      {!isNarrow && (
        <>
          <IconButton
            icon={Pin}
            label="Pin"
            shortcut="p"
            aria-pressed={session.isPinned}
            onClick={() => updateSessions([session], { isPinned: !session.isPinned })}
          />
          <IconButton icon={ChartSpline} label="Session usage" shortcut="u" onClick={() => showUsage(session)} />
        </>
      )}
      <Menu trigger={<IconButton icon={Ellipsis} label="Session menu" />}>
        <SessionOverflowMenu session={session} />
      </Menu>
    </PageHeader>
  );
}
