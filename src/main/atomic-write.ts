import { randomUUID } from 'node:crypto';
import { createWriteStream, rmSync } from 'node:fs';
import { access, chmod, constants, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { onExit } from 'signal-exit';
import { errorCodeOf } from './failures';
import type { Chunks } from './formats/writer';

/** Writes a whole file or nothing: a failure leaves no partial file, and the old one as it was. Returns its size. */
export async function writeAtomically(path: string, chunks: Chunks, mode?: number): Promise<number> {
  const existing = await stat(path).catch(() => null);
  // A device or a pipe cannot be replaced, and a folder fails here with its cause.
  if (existing && !existing.isFile()) return writeStream(path, chunks, {});
  if (existing) await access(path, constants.W_OK);
  const target = existing ? await realpath(path) : path;
  const temporary = temporaryPathBeside(target);
  const keepOnExit = removeOnExit(temporary);
  try {
    const size = await writeStream(temporary, chunks, { flags: 'wx', mode: existing?.mode ?? mode, flush: true });
    if (existing) await chmod(temporary, existing.mode);
    await rename(temporary, target);
    return size;
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    // The user has never heard of the temporary name.
    if (errorCodeOf(error)?.startsWith('E')) Object.assign(error as Error, { path });
    throw error;
  } finally {
    keepOnExit();
  }
}

/** So that Ctrl-C leaves no temporary file. Returns the function that calls it off. */
export function removeOnExit(path: string): () => void {
  // Node ignores this signal, so that the write fails with a cause. Left alone with it, signal-exit would end the process.
  if (process.listenerCount('SIGXFSZ') === 0) process.on('SIGXFSZ', () => {});
  return onExit(() => rmSync(path, { force: true }));
}

export function temporaryPathBeside(path: string): string {
  return join(dirname(path), `.omniscio-${randomUUID().slice(-12)}.tmp`);
}

async function writeStream(path: string, chunks: Chunks, options: Parameters<typeof createWriteStream>[1]) {
  const file = createWriteStream(path, options);
  // The file must exist before the first chunk is asked for, or a failure there could outrun its removal.
  await new Promise((resolve, reject) => file.once('ready', () => resolve(null)).once('error', reject));
  await pipeline(chunks, file);
  return file.bytesWritten;
}
