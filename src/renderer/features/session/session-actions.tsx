import { ArchiveRestore, ChartSpline, Eye, EyeOff, Pencil, Pin, PinOff, SquareTerminal, Trash2 } from 'lucide-react';
import { toast } from 'sonner';
import type { SessionSummary } from '../../../shared/model/session';
import { pluralize } from '../../../shared/format-values';
import { invoke } from '../../api/client';
import { hasAccess } from '../../app/app-store';
import { showDialog } from '../../ui/dialog-stack';
import { onDemand } from '../../ui/on-demand';
import { attempt } from '../../ui/toasts';
import type { Command } from '../commands/registry';
import { copyText } from '../exports/copy';
import { forgetSession } from './forget-session';
import { RenameDialog } from './RenameDialog';
import { RestoreDialog } from './RestoreDialog';

const SessionUsageDialog = onDemand(async () => (await import('../usage/SessionUsageDialog')).SessionUsageDialog);

interface ManageCommand extends Command {
  /** What a session's own menu calls it. */
  label: string;
  startsSection?: boolean;
}

/** What this client may do to a session, in the order of its menu. */
export function manageCommands(session: SessionSummary): ManageCommand[] {
  const { isPinned, isHidden, isOnDisk } = session;
  const verb = (label: string) => ({ label, title: label.replace(/…?$/, ' session$&'), group: 'Session' as const });
  const phrase = (label: string) => ({ label, title: label, group: 'Session' as const });
  const isLocal = hasAccess('local');
  const commands: (ManageCommand | false)[] = [
    { id: 'rename', ...verb('Rename…'), startsSection: true, shortcut: 'F2', icon: Pencil, run: () => rename(session) },
    {
      id: 'pin',
      ...verb(isPinned ? 'Unpin' : 'Pin'),
      shortcut: 'p',
      icon: isPinned ? PinOff : Pin,
      run: () => updateSessions([session], { isPinned: !isPinned }),
    },
    {
      id: 'hide',
      ...verb(isHidden ? 'Unhide' : 'Hide'),
      icon: isHidden ? Eye : EyeOff,
      run: () => updateSessions([session], { isHidden: !isHidden }),
    },
    {
      id: 'session-usage',
      ...phrase('Session usage'),
      startsSection: true,
      shortcut: 'u',
      icon: ChartSpline,
      run: () => showUsage(session),
    },
    isOnDisk && {
      id: 'copy-resume',
      ...phrase('Copy resume command'),
      shortcut: 'r',
      icon: SquareTerminal,
      run: () => copyResumeCommand(session),
    },
    isLocal && {
      id: 'restore',
      ...verb('Restore…'),
      icon: ArchiveRestore,
      run: () => showDialog((close) => <RestoreDialog session={session} onClose={close} />),
    },
    isLocal && {
      id: 'forget',
      ...verb('Forget…'),
      startsSection: true,
      icon: Trash2,
      run: () => forgetSession(session),
    },
  ];
  return commands.filter((command) => command !== false);
}

export function updateSessions(
  sessions: SessionSummary[],
  change: { isPinned?: boolean; isHidden?: boolean },
): Promise<void> {
  return attempt('Could not save the change', async () => {
    for (const { id } of sessions) await invoke('SESSION_UPDATE', { id, ...change });
    if (!change.isHidden) return;
    const wereShown = sessions.filter((session) => !session.isHidden);
    toast(`${pluralize(sessions.length, 'session')} hidden`, {
      description: 'Filter and sort can show hidden sessions.',
      action: { label: 'Undo', onClick: () => void updateSessions(wereShown, { isHidden: false }) },
    });
  });
}

export function rename(session: SessionSummary): void {
  showDialog((close) => <RenameDialog session={session} onClose={close} />);
}

export function showUsage(session: SessionSummary): void {
  showDialog((close) => <SessionUsageDialog session={session} onClose={close} />, 'session-usage');
}

function copyResumeCommand({ id }: SessionSummary): Promise<void> {
  return attempt('Could not copy', async () => {
    const { resumeCommand } = await invoke('SESSION_OPEN', { id });
    await copyText(resumeCommand, 'Copied resume command');
  });
}
