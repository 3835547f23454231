import { mainLogName } from '../claude-log/layout';
import {
  appendBlocks,
  getFile,
  insertFile,
  isForgotten,
  listCopies,
  saveSource,
  setWrittenAt,
} from '../db/queries-archive';
import { getSeenBytes, saveDerivedRows } from '../db/queries-derived';
import { addToIndex, titleEntries, type IndexEntry } from '../db/queries-search';
import type { Store } from '../db/store';
import { settleSession } from './session-row';
import { STEP_BYTES, type Step } from './steps';

/**
 * Groups the steps of many files into few transactions. The app, a command and a hook may all be reading the same
 * log, so a step is written only if the store is still as it was when the step was made; if not, its job starts again.
 */
export function commitAll<Job>(
  store: Store,
  jobs: Job[],
  onProgress: (doneBytes: number) => void,
  stepsOf: (job: Job, isRetry: boolean) => Iterable<Step>,
): void {
  let doneBytes = 0;
  for (let round = jobs, isRetry = false; round.length > 0; isRetry = true) {
    const overtaken = new Set<Job>();
    const pending: [Step, Job][] = [];
    let pendingBytes = 0;
    const flush = () => {
      store.write(() => {
        const entries = pending.splice(0).flatMap(([step, job]) => {
          if (!overtaken.has(job) && isCurrent(store, step)) return commitStep(store, step);
          overtaken.add(job);
          return [];
        });
        addToIndex(store, entries);
      });
      onProgress((doneBytes += pendingBytes));
      pendingBytes = 0;
    };
    for (const job of round) {
      for (const step of stepsOf(job, isRetry)) {
        pending.push([step, job]);
        pendingBytes += step.weight;
        if (pendingBytes >= STEP_BYTES) flush();
        if (overtaken.has(job)) break;
      }
    }
    if (pending.length > 0) flush();
    round = [...overtaken];
  }
}

function isCurrent(store: Store, { target, baseSize, derived }: Step): boolean {
  if (target.id === 0) {
    const { sessionId, name, copiesSeen } = target;
    return !isForgotten(store, sessionId) && listCopies(store, sessionId, name).length === copiesSeen;
  }
  return getFile(store, target.id)?.size === baseSize && (!derived || getSeenBytes(store, target.id) === derived.from);
}

/** Returns what is left to put in the search index. */
function commitStep(store: Store, { target, blocks, derived, end }: Step): IndexEntry[] {
  target.id ||= insertFile(store, target);
  appendBlocks(store, target.id, blocks, target.writtenAt);
  // A file that was changed back is the newest copy again.
  if (blocks.length === 0 && (target.copiesSeen ?? 0) > 1) setWrittenAt(store, target.id, target.writtenAt);
  const entries = derived ? saveDerivedRows(store, target, derived) : [];
  if (end?.source) saveSource(store, { ...end.source, fileId: target.id });
  if (!end?.facts || target.name !== mainLogName(target.sessionId)) return entries;
  settleSession(store, target, end.facts);
  return [...entries, ...titleEntries(store, target.sessionId)];
}
