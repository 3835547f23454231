import { ArchiveReader, BLOCK_BYTES, packBlock, unpackBlock, type Packing } from '../archive/blocks';
import type { ByteSource } from '../archive/byte-source';
import type { LogFacts } from '../claude-log/facts';
import { agentIdOf, isLogName } from '../claude-log/layout';
import { LogParser } from '../claude-log/log-parser';
import { getBlockAt, type ArchivedFile, type Block, type Source } from '../db/queries-archive';
import { getParserState, getSeenBytes, toDerivedRows, type DerivedRows } from '../db/queries-derived';
import type { Store } from '../db/store';

/** The archived copy that bytes go to. Its `id` is 0 until a new copy is first written. */
export interface Target extends ArchivedFile {
  /** How many copies there were when it was chosen. */
  copiesSeen?: number;
}

/** A stretch of one file, ready to write. Archive and derived rows go in together, so a crash splits nothing. */
export interface Step {
  target: Target;
  /** The archived size that the step builds on. */
  baseSize: number;
  blocks: Block[];
  derived: DerivedRows | null;
  /** How many bytes it took to make. */
  weight: number;
  /** Set on a file's last step. */
  end: { facts: LogFacts | null; source: Omit<Source, 'fileId'> | null } | null;
}

/** Bounds memory, the time that the write lock is held, and what a crash makes the next sync do again. */
export const STEP_BYTES = 8 * 1024 * 1024;
/** A last block shorter than this is packed again with what follows, or a live log would end up in crumbs. */
const SHORT_BLOCK_BYTES = 256 * 1024;
/** The parser's state is written with every step. A real one takes kilobytes. */
const MAX_STATE_CHARS = 32 * 1024 * 1024;

/** Parses what is archived but not yet derived, then archives and parses what `source` holds beyond that. */
export function* readSteps(store: Store, target: Target, source: ByteSource | null, packing: Packing): Generator<Step> {
  let derivedFrom = getSeenBytes(store, target.id);
  const state = getParserState(store, target.id);
  const parser = isLogName(target.name, target.sessionId) ? new LogParser(state, agentIdOf(target.name)) : null;
  let baseSize = target.size;
  let position = parser ? (state?.offset ?? 0) : target.size;
  let blocks: Block[] = [];
  let weight = 0;

  const read = (chunk: Buffer) => {
    parser?.push(chunk);
    position += chunk.length;
    weight += chunk.length;
  };
  const takeStep = (isLast: boolean): Step => {
    if (isLast) parser?.reachEnd();
    const progress = { seenBytes: position, isSettled: isLast };
    const derived = parser && toDerivedRows(parser.drain(), parser.save(), derivedFrom, progress);
    if (derived && derived.state.length > MAX_STATE_CHARS) parser?.dropPending();
    const end = isLast ? { facts: parser?.facts ?? null, source: null } : null;
    const step = { target, baseSize, blocks, derived, weight, end };
    baseSize = Math.max(baseSize, position);
    derivedFrom = position;
    blocks = [];
    weight = 0;
    return step;
  };

  for (const chunk of new ArchiveReader(store, target.id).chunks(position, target.size)) {
    read(chunk);
    if (weight >= STEP_BYTES && position > derivedFrom) yield takeStep(false);
  }

  let shortTail = source && source.size > target.size ? readShortTail(store, target) : null;
  while (source && position < source.size) {
    const chunk = source.read(position, Math.min(BLOCK_BYTES, source.size - position));
    if (chunk.length === 0) break;
    const bytes = shortTail ? Buffer.concat([shortTail, chunk]) : chunk;
    blocks.push(packBlock(position + chunk.length - bytes.length, bytes, packing));
    shortTail = null;
    read(chunk);
    if (weight >= STEP_BYTES) yield takeStep(false);
  }
  yield takeStep(true);
}

function readShortTail(store: Store, file: ArchivedFile): Buffer | null {
  const block = getBlockAt(store, file.id, file.size - 1);
  return block && block.size < SHORT_BLOCK_BYTES ? unpackBlock(block) : null;
}
