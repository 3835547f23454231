import type { Readable } from 'node:stream';
import { toAppError } from '../failures';
import type { Host } from '../host';
import { readHookEvent, type HookEvent } from './input';
import { claimEvent, noteRun } from './journal';
import { saveSession, logSizeOf, type Outcome } from './save-session';

/** The work of a hook that was called at `at`, done in a process of its own. What came of it goes in the journal. */
export async function handleEvent(host: Host, stdin: Readable, at: number): Promise<void> {
  let event: HookEvent | undefined;
  const note = (outcome: Outcome) =>
    noteRun(host.paths.data, { at, event: event?.name ?? '', sessionId: event?.sessionId ?? '', ...outcome });
  try {
    event = await readHookEvent(host, stdin);
    // Windows cannot remove a worktree that a process stands in.
    process.chdir(host.paths.build);
    const { logPath, fingerprint } = event;
    const isPlugin = Boolean(host.env.CLAUDE_PLUGIN_ROOT);
    if (!claimEvent(host.paths.data, { at, input: fingerprint, isPlugin, logBytes: logSizeOf(logPath) })) return;
    if (logPath) return await saveSession(host, { ...event, logPath, at }, note);
    note({ outcome: event.name === 'PreCompact' ? 'failed' : 'skipped', detail: 'The session has no log.' });
  } catch (error) {
    note({ outcome: 'failed', detail: toAppError(error).message });
  }
}
