import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { AppError } from '../../shared/errors';
import { errorCodeOf } from '../failures';
import type { HostPaths } from '../host';
import { isWithinProject } from '../ingest/project-paths';

const IGNORE_FILE = '# Delete this file to commit the snapshots. Omniscio will not put it back.\n*\n';

/** Makes a project's `.claude/chat-exports` ready and returns it. A repository cannot point it anywhere else. */
export function prepareSnapshotFolder(projectPath: string, { data: dataFolder, claudeConfig }: HostPaths): string {
  const realPath = realpathSync(projectPath);
  // The home folder's `.claude` is Claude Code's own, which Omniscio keeps out of.
  const isClaudes = isWithinProject(realPathOf(join(realPath, '.claude')), realPathOf(claudeConfig));
  const project = isClaudes ? realpathSync(dataFolder) : realPath;
  const folder = snapshotFolderOf(project);
  const claudeFolder = dirname(folder);
  const isLink = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  const refuse = (path: string) => new AppError('failed', `${path} is a link, so the session was only archived.`);
  if (isLink(claudeFolder) && !(existsSync(claudeFolder) && isWithinProject(realpathSync(claudeFolder), project))) {
    throw refuse(claudeFolder);
  }
  if (isLink(folder)) throw refuse(folder);

  // A folder that another tool made has no ignore file either, so only our own record tells that the user removed it.
  const record = join(dataFolder, 'hooks', 'ignored', createHash('sha256').update(folder).digest('hex').slice(0, 32));
  const isNew = mkdirSync(folder, { recursive: true }) !== undefined;
  if (isNew || !existsSync(record)) {
    createFile(join(folder, '.gitignore'), IGNORE_FILE);
    mkdirSync(dirname(record), { recursive: true, mode: 0o700 });
    createFile(record, '');
  }
  return folder;
}

function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

export function snapshotFolderOf(projectPath: string): string {
  return join(projectPath, '.claude', 'chat-exports');
}

/** Returns false if the name is taken, even by a link that leads nowhere. */
export function createFile(path: string, content: string): boolean {
  try {
    writeFileSync(path, content, { flag: 'wx' });
    return true;
  } catch (error) {
    if (errorCodeOf(error) === 'EEXIST') return false;
    throw error;
  }
}
