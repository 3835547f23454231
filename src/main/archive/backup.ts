import { accessSync, constants, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { AppError } from '../../shared/errors';
import { removeOnExit, temporaryPathBeside } from '../atomic-write';
import { isLogName } from '../claude-log/layout';
import { readLogHead } from '../claude-log/log-head';
import { isForgotten, listAllFiles, type ArchivedFile } from '../db/queries-archive';
import { copyStoreInto, mergeUserData, openBackup, recordBackup } from '../db/queries-backup';
import { listSessions } from '../db/queries-sessions';
import { readSettings } from '../db/queries-settings';
import { createPrivately, type Store } from '../db/store';
import { commitAll } from '../ingest/commit';
import { finishSync } from '../ingest/finish-sync';
import { chooseTarget } from '../ingest/ingest-files';
import { leftOutProjects } from '../ingest/log-folders';
import { runsInProject } from '../ingest/project-paths';
import { readSteps } from '../ingest/steps';
import type { TaskContext } from '../tasks/context';
import { ArchiveReader } from './blocks';
import type { ByteSource } from './byte-source';

/** Writes a consistent copy of the store, whoever else is using it. Returns its size. */
export function backUpStore({ store }: TaskContext, { path }: { path: string }): number {
  // An older backup may hold sessions that this store does not.
  if (existsSync(path)) {
    throw new AppError('failed', `${path} already exists. Choose another name, or remove it first.`);
  }
  accessSync(dirname(path), constants.W_OK);
  const temporary = temporaryPathBeside(path);
  const keepOnExit = removeOnExit(temporary);
  try {
    createPrivately(temporary);
    copyStoreInto(store, temporary);
    renameSync(temporary, path);
    recordBackup(store, path);
    return statSync(path).size;
  } finally {
    rmSync(temporary, { force: true });
    keepOnExit();
  }
}

/** Merges another store in, by the same rules as logs on disk. Returns how many sessions gained anything. */
export function importStore(context: TaskContext, { path }: { path: string }): number {
  const { store, progress } = context;
  const backup = openBackup(path);
  try {
    const files = withoutLeftOut(context, backup, listAllFiles(backup));
    const total = files.reduce((sum, file) => sum + file.size, 0);
    const gained = new Set<string>();
    const onProgress = (done: number) => progress(Math.min(done, total), total);
    commitAll(store, files, onProgress, function* (file) {
      if (isForgotten(store, file.sessionId)) return;
      const source = archivedSource(backup, file);
      const target = chooseTarget(store, file, source);
      if (target.id !== 0 && target.size >= source.size) return;
      gained.add(file.sessionId);
      yield* readSteps(store, target, source, 'tight');
    });
    mergeUserData(store, backup);
    finishSync(context, { folders: [...new Set(files.map((file) => file.folder))], problems: null });
    return listSessions(store, [...gained]).filter(({ id, sessionId }) => id === sessionId).length;
  } finally {
    backup.close();
  }
}

function withoutLeftOut({ store, paths }: TaskContext, backup: Store, files: ArchivedFile[]): ArchivedFile[] {
  const projects = leftOutProjects(paths, readSettings(store));
  if (projects.length === 0) return files;
  const isLeftOut = (file: ArchivedFile) => {
    const source = archivedSource(backup, file);
    const { cwd } = readLogHead((offset, length) => source.read(offset, Math.min(length, file.size - offset)));
    return runsInProject(cwd, projects);
  };
  const logs = files.filter(({ name, sessionId }) => isLogName(name, sessionId));
  const leftOut = new Set(logs.filter(isLeftOut).map(({ sessionId }) => sessionId));
  return files.filter(({ sessionId }) => !leftOut.has(sessionId));
}

function archivedSource(store: Store, { id, size, writtenAt }: ArchivedFile): ByteSource {
  const reader = new ArchiveReader(store, id);
  return { size, writtenAt, read: (offset, length) => reader.read({ offset, length }) };
}
