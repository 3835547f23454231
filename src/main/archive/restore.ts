import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, realpathSync, statSync, utimesSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { RestoreOutcome } from '../../shared/channels/archive';
import { AppError } from '../../shared/errors';
import { writeAtomically } from '../atomic-write';
import { encodeProjectFolder, MAX_FOLDER_CHARS, mainLogName } from '../claude-log/layout';
import { getFile, listSessionSources, type ArchivedFile } from '../db/queries-archive';
import { findSession } from '../db/queries-sessions';
import type { Store } from '../db/store';
import { resumeCommandOf, resumeCommand } from '../sessions/resume-command';
import type { TaskContext } from '../tasks/context';
import { archivedChunks } from './blocks';
import { openDiskSource, sharesStart } from './byte-source';
import { listCurrentFiles } from './side-files';

type DiskState = 'missing' | 'shorter' | 'whole' | 'different';

/** Puts a session's exact bytes back where Claude Code looks for them. `to` is the project's new folder. */
export async function restoreSession(
  { store, paths, now }: TaskContext,
  { id, to }: { id: string; to: string | undefined },
): Promise<RestoreOutcome> {
  const session = findSession(store, id);
  const mainLog = getFile(store, session.fileId);
  if (!mainLog) throw new AppError('not-found', 'That session is no longer in the store.');
  const movedTo = to === undefined ? null : existingFolder(to);
  const projects = join(paths.claudeConfig, 'projects');
  const folder = inside(
    projects,
    movedTo === null ? currentFolderOf(store, mainLog, projects) : folderNameFor(movedTo),
  );
  const path = inside(folder, mainLog.name);
  const mainState = compareWithDisk(store, mainLog, path);
  if (mainState === 'different') {
    throw new AppError('failed', `A different log is already at ${path}. Nothing was changed; move it away first.`);
  }

  const sideFiles = listCurrentFiles(store, session.sessionId).filter(
    ({ name }) => name !== mainLogName(session.sessionId),
  );
  // The log goes last: once it is there, the client may open the session.
  for (const file of [...sideFiles, mainLog]) {
    const target = inside(folder, file.name);
    const state = file === mainLog ? mainState : compareWithDisk(store, file, target);
    if (state === 'missing' || state === 'shorter') {
      mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
      await writeAtomically(target, archivedChunks(store, file), 0o600);
    } else if (state === 'whole') {
      // The client deletes by modification time.
      utimesSync(target, new Date(now), new Date(now));
    }
  }
  const command = movedTo === null ? resumeCommandOf(session) : resumeCommand(session.sessionId, movedTo);
  return { path, wasAlreadyThere: mainState === 'whole', resumeCommand: command };
}

/** A log that has moved is restored where it now is: a second one in its old folder would part from it. */
function currentFolderOf(store: Store, log: ArchivedFile, projects: string): string {
  if (existsSync(join(projects, log.folder, log.name))) return log.folder;
  const moved = listSessionSources(store, log.sessionId).find(
    ({ fileId, path }) => fileId === log.id && dirname(dirname(path)) === projects && existsSync(path),
  );
  return moved ? basename(dirname(moved.path)) : log.folder;
}

function compareWithDisk(store: Store, file: ArchivedFile, path: string): DiskState {
  if (!existsSync(path)) return 'missing';
  const source = openDiskSource(path);
  try {
    if (!sharesStart(store, file, source)) return 'different';
    return source.size < file.size ? 'shorter' : 'whole';
  } finally {
    source.close();
  }
}

function existingFolder(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new AppError('usage', `${path} is not a folder.`);
  }
  return realpathSync(path);
}

function folderNameFor(projectPath: string): string {
  const name = encodeProjectFolder(projectPath);
  const hash = createHash('sha256').update(projectPath).digest('hex').slice(0, 8);
  return name.length > MAX_FOLDER_CHARS ? `${name.slice(0, MAX_FOLDER_CHARS)}-${hash}` : name;
}

/** Names can come from an imported store, so none is trusted to stay in its folder. */
function inside(folder: string, name: string): string {
  const path = join(folder, name);
  if (!path.startsWith(folder + sep)) {
    throw new AppError('failed', `The archived name "${name}" leads out of its folder.`);
  }
  return path;
}
