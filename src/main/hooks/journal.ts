import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { HookRun } from '../../shared/channels/hooks';

/** A hook's word that it is handling an event. */
interface Claim {
  id: string;
  at: number;
  /** A hash of the hook's input. */
  input: string;
  isPlugin: boolean;
  logBytes: number;
}

interface Entry {
  run?: HookRun;
  claim?: Claim;
}

const MAX_BYTES = 256 * 1024;
/** Claude Code starts all the hooks of an event together; a busy machine can part them by seconds. */
const SAME_EVENT_MS = 10_000;

/** A plain file, so that a hook can report on a store that is locked or damaged. */
export function journalPath(dataFolder: string): string {
  return join(dataFolder, 'hooks', 'journal.jsonl');
}

export function noteRun(dataFolder: string, run: HookRun): void {
  append(dataFolder, { run });
}

/** Newest first. */
export function listRuns(dataFolder: string): HookRun[] {
  return readEntries(dataFolder)
    .flatMap(({ run }) => run ?? [])
    .reverse();
}

/**
 * Returns false if another hook has this event, as when the plugin and the settings both call us. Appends are
 * ordered, so the two agree on who came first without a lock.
 */
export function claimEvent(dataFolder: string, event: Omit<Claim, 'id'>): boolean {
  const id = randomUUID();
  append(dataFolder, { claim: { ...event, id } });
  const claims = readEntries(dataFolder).flatMap(({ claim }) => claim ?? []);
  const ownPlace = claims.findLastIndex((claim) => claim.id === id);
  const earlier = claims
    .slice(0, ownPlace)
    .filter(({ input, at }) => input === event.input && Math.abs(at - event.at) < SAME_EVENT_MS);
  const fromTheOther = earlier.filter(({ isPlugin }) => isPlugin !== event.isPlugin).length;
  // Two events can have the same input. Each calls both hooks once, so the one that is behind is being told an old one.
  const isBehindTheOther = fromTheOther > earlier.length - fromTheOther;
  const isLogUnchanged = earlier.some(({ logBytes }) => logBytes === event.logBytes);
  return !isBehindTheOther && !isLogUnchanged;
}

function append(dataFolder: string, entry: Entry): void {
  const path = journalPath(dataFolder);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  appendFileSync(path, `${JSON.stringify(entry)}\n`, { mode: 0o600 });
  if (entry.run && statSync(path).size > MAX_BYTES) renameSync(path, `${path}.old`);
}

function readEntries(dataFolder: string): Entry[] {
  const path = journalPath(dataFolder);
  const lines = [`${path}.old`, path].filter(existsSync).flatMap((file) => readFileSync(file, 'utf8').split('\n'));
  return lines.flatMap((line) => {
    try {
      return JSON.parse(line) ?? [];
    } catch {
      // A full disk can leave half a line.
      return [];
    }
  });
}
