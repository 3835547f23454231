import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { formatLocalDateTime } from '../../shared/format-values';
import { temporaryPathBeside, writeAtomically } from '../atomic-write';
import { prepareExport } from '../export/prepare-export';
import { write } from '../formats/txt';
import type { TaskContext } from '../tasks/context';
import { createFile, prepareSnapshotFolder } from './folder';
import { SnapshotReuse } from './reuse';

interface SnapshotRequest {
  id: string;
  projectPath: string;
  /** The time that names the file. */
  at: number;
  redact: boolean;
  /** This event's own earlier snapshot, which lacked the log's last lines. */
  replacing?: string;
}

interface Snapshot {
  path: string;
  /** False while the conversation ends on a prompt or a tool call. */
  isAnswered: boolean;
}

/** Writes the whole session into its project. Returns null if nothing has been said in it. */
export async function saveSnapshot(context: TaskContext, request: SnapshotRequest): Promise<Snapshot | null> {
  const { id, projectPath, at, redact, replacing } = request;
  const { session, input } = prepareExport(context, { id, scope: { type: 'all' }, redact });
  if (!session.hasConversation || (input.transcript.turns.length === 0 && !input.transcript.summary)) return null;
  const messages = [...input.activity.messages()];
  const folder = prepareSnapshotFolder(projectPath, context.paths);
  const stem = join(folder, timeStamp(at));
  const temporary = temporaryPathBeside(stem);
  const reuse = new SnapshotReuse(context.store, session.id, messages, [redact, input.userHome, session.projectPath]);
  try {
    const activity = { ...input.activity, messages: () => messages };
    await writeAtomically(temporary, write({ ...input, activity }, reuse.resumption()), 0o600);
    const path = replacing ?? reserveName(stem);
    renameSync(temporary, path);
    reuse.remember(path);
    return { path, isAnswered: messages.findLast(({ kind }) => kind !== 'compaction')?.kind === 'reply' };
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** `2026-03-20-140509`, in local time. */
function timeStamp(at: number): string {
  const seconds = String(new Date(at).getSeconds()).padStart(2, '0');
  return formatLocalDateTime(at).replace(' ', '-').replace(':', '') + seconds;
}

function reserveName(stem: string): string {
  for (let number = 1; ; number++) {
    const path = `${stem}${number === 1 ? '' : `-${number}`}.txt`;
    if (createFile(path, '')) return path;
  }
}
