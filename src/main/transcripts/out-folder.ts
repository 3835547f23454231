import { existsSync, readdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { AppError } from '../../shared/errors';
import { temporaryPathBeside } from '../atomic-write';
import { errorCodeOf } from '../failures';
import { foldersUpFrom, isPresent } from './config-file';
import type { Project } from './project';

export interface OutFolders {
  outDir: string;
  imageDir: string;
}

/** Windows also finds `.git` under its short name, and ignores trailing dots and streams. */
const GIT_FOLDER = /^(?:\.git|git~\d)[. ]*(?::|$)/i;

/** A repository's config and links may not lead out of it. Only the user's own `--out` may name a folder elsewhere. */
export function resolveOutFolders({ root, config, configPath }: Project, outFlag?: string): OutFolders {
  const refuse = (setting: string, place: string, advice = '') =>
    new AppError(
      'usage',
      `${setting} must be a folder inside ${place}, outside .git, and not lead elsewhere through a link.${advice}`,
    );
  const origin = configPath ? `${configPath}: ` : '';
  const outDir = resolve(root, outFlag ?? withEitherSlash(config.out));
  const isUsersOwn = outFlag !== undefined && !isInside(outDir, root);
  if (!isUsersOwn && !isConfined(outDir, root)) {
    const setting = outFlag === undefined ? `${origin}\`out\` (${config.out})` : `--out ${outFlag}`;
    throw refuse(setting, root, " To write elsewhere, give that folder's own path to --out.");
  }
  const imageDir = resolve(outDir, withEitherSlash(config.imageDir));
  if (!isConfined(imageDir, outDir)) throw refuse(`${origin}\`imageDir\` (${config.imageDir})`, outDir);
  return { outDir, imageDir };
}

/** The regular files of a folder. Links are left out, so that nothing is ever read through one. */
export function listFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isFile() ? entry.name : []));
}

/**
 * Puts a whole file in place. Unlike `writeAtomically` it replaces a link rather than what the link points at, and does
 * not wait for the disk: the archive can give the file again.
 */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const temporary = temporaryPathBeside(path);
  try {
    writeFileSync(temporary, content, { flag: 'wx' });
    renameSync(temporary, path);
  } catch (error) {
    if (existsSync(temporary)) rmSync(temporary);
    throw error instanceof Error && errorCodeOf(error) ? Object.assign(error, { path }) : error;
  }
}

/** A config is shared by people on every platform. */
function withEitherSlash(path: string): string {
  return path.replaceAll('\\', '/');
}

function isConfined(path: string, parent: string): boolean {
  if (!isInside(path, parent)) return false;
  const [real, realParent] = [followLinks(path), followLinks(parent)];
  if (real === null || realParent === null || !isInside(real, realParent)) return false;
  return !relative(realParent, real)
    .split(sep)
    .some((name) => GIT_FOLDER.test(name));
}

function isInside(path: string, parent: string): boolean {
  const steps = relative(parent, path);
  return steps.split(sep)[0] !== '..' && !isAbsolute(steps);
}

/** Where a folder is, or would be created. Null for a link that leads nowhere. */
function followLinks(path: string): string | null {
  const present = foldersUpFrom(path).find(isPresent);
  if (present === undefined) return path;
  return existsSync(present) ? join(realpathSync(present), relative(present, path)) : null;
}
