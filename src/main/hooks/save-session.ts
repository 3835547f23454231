import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HookRun } from '../../shared/channels/hooks';
import { AppError } from '../../shared/errors';
import type { Settings } from '../../shared/settings';
import { openCore, openTemporaryCore, type Core } from '../core';
import { getSource, isForgotten } from '../db/queries-archive';
import { getSessionOfFile, type StoredSession } from '../db/queries-sessions';
import { readSettings, updateSettings } from '../db/queries-settings';
import { toAppError, toReply } from '../failures';
import type { Host } from '../host';
import { sync } from '../ingest/sync';
import { isRedacted } from '../redaction/policy';

export type Outcome = Pick<HookRun, 'outcome' | 'detail'>;

interface Job {
  logPath: string;
  projectPath: string;
  /** When the hook was called. */
  at: number;
}

/** The client writes its log in batches, so lines can trail the hook by this much. */
const FLUSH_MS = 200;
/** How much longer the log is watched. */
const LINGER_MS = 2000;
const POLL_MS = 100;

/** Archives a log and writes its snapshot. It calls `note` as soon as both are done, and then waits for late lines. */
export async function saveSession(host: Host, job: Job, note: (outcome: Outcome) => void): Promise<void> {
  const { logPath, at } = job;
  if (!logPath.endsWith('.jsonl') || !statSync(logPath).isFile()) {
    throw new AppError('failed', `${logPath} is not a log.`);
  }
  let core: Core | undefined;
  let archivedBytes = 0;
  const archive = (into: Core) => {
    archivedBytes = logSizeOf(logPath);
    return archiveLog(into, logPath);
  };
  try {
    let session: StoredSession | undefined;
    try {
      core = openCore(host, 'inline');
      session = await archive(core);
    } catch (error) {
      return await saveWithoutStore(host, core, job, (remedy) =>
        note({ outcome: 'failed', detail: `${toAppError(error).message} ${remedy}` }),
      );
    }
    if (!session) return note({ outcome: 'skipped', detail: 'The session was forgotten, or its project is left out.' });
    await sleep(Math.min(FLUSH_MS, at + FLUSH_MS - host.now()));
    if (logSizeOf(logPath) > archivedBytes) await archive(core);

    const settings = readSettings(core.store);
    let snapshot = await writeSnapshot(core, settings, session, job);
    note(snapshot ? { outcome: 'saved', detail: snapshot.path } : { outcome: 'archived', detail: '' });

    for (let waited = 0; waited < LINGER_MS; waited += POLL_MS) {
      await sleep(POLL_MS);
      const hasGrown = logSizeOf(logPath) > archivedBytes && (await archive(core));
      if (hasGrown && !snapshot?.isAnswered) {
        snapshot = await writeSnapshot(core, settings, session, job, snapshot?.path);
      }
    }
  } finally {
    await core?.close();
  }
}

/** Returns nothing for a session that is kept out of the archive. */
async function archiveLog(core: Core, path: string): Promise<StoredSession | undefined> {
  // Following reads only what was appended, but passes over a log that an older version has indexed.
  for (const isFollowing of [true, false]) {
    const { problems } = await sync(core, { type: 'logs', paths: [path] }, { isFollowing });
    const problem = problems.find((found) => found.path === path);
    if (problem) throw new AppError('failed', `${path}: ${problem.message}`);
    const source = getSource(core.store, path);
    const session = source && getSessionOfFile(core.store, source.fileId);
    if (session) return session;
  }
  return undefined;
}

/** A worktree may be gone by the time that its session has ended. */
async function writeSnapshot(
  core: Core,
  settings: Settings,
  { id }: StoredSession,
  { projectPath, at }: Job,
  replacing?: string,
) {
  if (!settings.hookSnapshots || !existsSync(projectPath)) return null;
  return core.tasks.run('saveSnapshot', { id, projectPath, at, replacing, redact: isRedacted(settings, projectPath) });
}

/** A store that is locked or full can still say what the user wants; one that does not open cannot. */
async function saveWithoutStore(host: Host, core: Core | undefined, job: Job, report: (remedy: string) => void) {
  if (core && isForgotten(core.store, basename(job.logPath, '.jsonl'))) return report('The session was forgotten.');
  const { copyToInbox } = await import('../ingest/inbox');
  const copy = await toReply(() => copyToInbox(host.paths.data, job.logPath));
  report(copy.ok ? 'A copy of the log waits for the next sync.' : `No copy of the log could be kept. ${copy.message}`);
  if (!core) return;
  const reading = openTemporaryCore(host);
  core.onClose(() => reading.close());
  const settings = updateSettings(reading.store, readSettings(core.store));
  const session = await archiveLog(reading, job.logPath);
  if (session) await writeSnapshot(reading, settings, session, job);
}

/** 0 for a log that is not there. */
export function logSizeOf(path: string | null): number {
  return (path && statSync(path, { throwIfNoEntry: false })?.size) || 0;
}
