import { AppError } from '../../shared/errors';
import type { Packing } from '../archive/blocks';
import { openDiskSource, seemsAppendedTo, sharesStart, type ByteSource } from '../archive/byte-source';
import { savingFaultOf } from '../claude-log/log-head';
import { getFile, getSource, isForgotten, listCopies, type ArchivedFile } from '../db/queries-archive';
import type { Store } from '../db/store';
import { errorCodeOf, toAppError } from '../failures';
import type { TaskContext } from '../tasks/context';
import { commitAll } from './commit';
import { readSteps, type Step, type Target } from './steps';

export type FileIdentity = Pick<ArchivedFile, 'sessionId' | 'name' | 'folder'>;

/** A file on disk to archive, or an archived one to derive again. `size` only steers batching and progress. */
export type IngestJob = FileIdentity & { size: number } & ({ path: string } | { fileId: number });

export interface Problem {
  path: string;
  message: string;
}

export interface IngestInput {
  jobs: IngestJob[];
  /** Trusts that a log which has grown was appended to, and leaves the whole comparison to the next full sync. */
  isFollowing: boolean;
  packing: Packing;
}

/** A file that cannot be read is reported, and stops no other. */
export function ingestFiles({ store, progress }: TaskContext, { jobs, isFollowing, packing }: IngestInput): Problem[] {
  if (packing === 'quick') store.checkpointRarely();
  const problems: Problem[] = [];
  const total = jobs.reduce((sum, job) => sum + job.size, 0);
  const onProgress = (done: number) => progress(Math.min(done, total), total);
  commitAll(store, jobs, onProgress, function* (job, isRetry) {
    try {
      if ('path' in job) return yield* diskSteps(store, job, isFollowing || isRetry, packing);
      const file = getFile(store, job.fileId);
      if (file) yield* readSteps(store, file, null, packing);
    } catch (error) {
      const code = errorCodeOf(error);
      if (code?.startsWith('SQLITE')) throw error;
      const path = 'path' in job ? job.path : job.name;
      if (code !== 'ENOENT') problems.push({ path, message: toAppError(error).message.replace(`: ${path}`, '') });
    }
  });
  return problems;
}

function* diskSteps(
  store: Store,
  job: FileIdentity & { path: string },
  mayTrustAppend: boolean,
  packing: Packing,
): Generator<Step> {
  if (isForgotten(store, job.sessionId)) return;
  const source = openDiskSource(job.path);
  try {
    const known = getSource(store, job.path);
    const followed = mayTrustAppend && known ? getFile(store, known.fileId) : undefined;
    const isTrusted = followed !== undefined && seemsAppendedTo(store, followed, source);
    const target = isTrusted
      ? { ...followed, writtenAt: source.writtenAt }
      : chooseTarget(store, job, source, known?.fileId);
    // Whatever its time says, a rewritten file is newer than what it replaced.
    const replaced = known && known.fileId !== target.id && target.size <= source.size && getFile(store, known.fileId);
    if (replaced) target.writtenAt = Math.max(target.writtenAt, replaced.writtenAt + 1);
    const seen = { path: job.path, size: source.size, signature: source.signature, isVerified: !isTrusted };
    for (const step of readSteps(store, target, source, packing)) {
      if (step.end) step.end.source = seen;
      yield step;
    }
    const fault = target.size === 0 && job.name.endsWith('.jsonl') && savingFaultOf((length) => source.read(0, length));
    if (fault) throw new AppError('failed', fault);
  } finally {
    source.close();
  }
}

/** The archived copy that the source continues or is a prefix of; failing that, a new one. */
export function chooseTarget(store: Store, file: FileIdentity, source: ByteSource, preferredId?: number): Target {
  const { sessionId, name, folder } = file;
  const copies = listCopies(store, sessionId, name);
  const likeliestFirst = copies.toSorted((a, b) => Number(b.id === preferredId) - Number(a.id === preferredId));
  const match = likeliestFirst.find((copy) => sharesStart(store, copy, source));
  const isNoNewer =
    match && (match.size > source.size || (match.size === source.size && match.writtenAt > source.writtenAt));
  const { writtenAt } = isNoNewer ? match : source;
  return { ...(match ?? { id: 0, sessionId, name, folder, size: 0 }), writtenAt, copiesSeen: copies.length };
}
