import { readFileSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { WORKTREE_FOLDER } from '../../shared/model/session';

const WORKTREE_POINTER = /^gitdir: (.+)[\\/]\.git[\\/]worktrees[\\/]/;

/** One spelling for each folder. The path may be another machine's, so `node:path` is no use. */
export function normalizeProjectPath(path: string): string {
  const trimmed = /^(?:[a-z]:)?[\\/]$/i.test(path) ? path : path.replace(/[\\/]$/, '');
  return trimmed.replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}

/** Whether `path` is `root` or lies inside it. Windows paths match in any case and with either slash. */
export function isWithinProject(path: string, root: string): boolean {
  const comparable = (text: string) => (isWindowsPath(text) ? text.toLowerCase().replaceAll('\\', '/') : text);
  return `${comparable(path)}/`.startsWith(`${comparable(root).replace(/\/$/, '')}/`);
}

export function isWindowsPath(path: string): boolean {
  return /^[a-z]:|^\\\\/i.test(path);
}

/** Whether a folder lies in any of the projects, or is a worktree of one. */
export function runsInProject(folder: string, projects: string[]): boolean {
  const isInAny = (path: string) => projects.some((project) => isWithinProject(path, project));
  return projects.length > 0 && (isInAny(folder) || isInAny(repositoryOf(folder)));
}

/** Whether a path from a log may be looked up: merely opening a network share hands it the user's credentials. */
export function isLocalPath(path: string): boolean {
  return isAbsolute(path) && !/^[\\/]{2}/.test(path) && !path.includes('\0');
}

/** The repository that a worktree belongs to; any other folder is its own. */
export function repositoryOf(projectPath: string): string {
  const inside = WORKTREE_FOLDER.exec(projectPath);
  if (inside) return projectPath.slice(0, inside.index);
  try {
    const gitFile = join(projectPath, '.git');
    if (!isLocalPath(projectPath) || !statSync(gitFile, { throwIfNoEntry: false })?.isFile()) return projectPath;
    const pointer = WORKTREE_POINTER.exec(readFileSync(gitFile, 'utf8'))?.[1];
    return pointer && isAbsolute(pointer) ? join(pointer) : projectPath;
  } catch {
    // A project that cannot be read is listed all the same.
    return projectPath;
  }
}
