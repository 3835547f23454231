import { cleanText } from '../../../shared/clean-text';
import { formatBytes, oneLine } from '../../../shared/format-values';
import { MAIN_LANE, type ByteRange, type Message } from '../../../shared/model/message';
import { visibilityOf } from '../../../shared/visibility';
import { archivedChunks, ArchiveReader } from '../../archive/blocks';
import { readFileStart } from '../../archive/side-files';
import { isLogName, mainLogName } from '../../claude-log/layout';
import { LineSplitter } from '../../claude-log/lines';
import { listSessionFiles, type ArchivedFile } from '../../db/queries-archive';
import { iterateLogMessages } from '../../db/queries-messages';
import type { StoredSession } from '../../db/queries-sessions';
import type { Store } from '../../db/store';
import { listSideThreads } from '../../sessions/threads';
import type { TaskContext } from '../../tasks/context';
import type { Chunk } from '../writer';

const HEAD = `UNREDACTED RAW THREAD

This file is unredacted: it holds every stored record word for word, with any secrets in them. Treat it as sensitive.
Each record is labelled as the reader treats it:
  [shown]   on screen
  [folded]  one click away
  [hidden]  never on screen
`;
const SNIFF_BYTES = 8192;

/** Streams every file of a session from the archive, a block at a time. */
export function* writeRawThread({ store, progress }: TaskContext, session: StoredSession): Generator<Chunk> {
  const isMain = (file: ArchivedFile) => file.id === session.fileId;
  const files = listSessionFiles(store, session.sessionId).sort((a, b) => Number(isMain(b)) - Number(isMain(a)));
  const sideThreads = listSideThreads(store, session);
  const laneKinds = new Map<string, string>(sideThreads.map(({ lane, kind }) => [lane, kind]));
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let done = 0;

  yield `${HEAD}\nSession: ${printable(session.title)} (${printable(session.sessionId)})\n`;
  for (const file of files) {
    const isOtherCopy = !isMain(file) && file.name === mainLogName(file.sessionId);
    yield `\n===== ${printable(file.name)} · ${formatBytes(file.size)}${isOtherCopy ? ' · another copy' : ''} =====\n`;
    const chunks = isLogName(file.name, file.sessionId)
      ? labelledRecords(store, file, laneKinds)
      : sideFile(store, file);
    let written = 0;
    for (const chunk of chunks) {
      progress(done + Math.min(file.size, (written += chunk.length)), total);
      yield chunk;
    }
    done += file.size;
  }
}

function* labelledRecords(store: Store, file: ArchivedFile, laneKinds: Map<string, string>): Generator<Chunk> {
  const labels = labelsByOffset(store, file, laneKinds);
  const reader = new ArchiveReader(store, file.id);
  let ready: (Buffer | ByteRange)[] = [];
  let count = 0;
  const lines = new LineSplitter(0, (bytes, offset, length) => {
    const heading = `\n--- record ${++count} ${labels.get(offset) ?? '[hidden]'}\n`;
    ready.push(Buffer.from(heading), bytes ?? { offset, length }, Buffer.from('\n'));
  });
  function* drain(): Generator<Chunk> {
    const pieces = ready;
    ready = [];
    if (pieces.every((piece) => Buffer.isBuffer(piece))) return yield Buffer.concat(pieces);
    for (const piece of pieces) {
      yield* Buffer.isBuffer(piece) ? [piece] : reader.chunks(piece.offset, piece.offset + piece.length);
    }
  }
  for (const chunk of archivedChunks(store, file)) {
    lines.push(chunk);
    yield* drain();
  }
  lines.endLine();
  yield* drain();
}

/** A record that holds both a shown and a folded message counts as shown. */
function labelsByOffset(store: Store, file: ArchivedFile, laneKinds: Map<string, string>): Map<number, string> {
  const labels = new Map<number, string>();
  const distinct = new Map<string, string>();
  const label = (range: ByteRange | undefined, message: Message, what: string) => {
    if (!range || labels.get(range.offset)?.startsWith('[shown]')) return;
    const place = message.isRewound
      ? 'rewound '
      : message.lane === MAIN_LANE
        ? ''
        : `${laneKinds.get(message.lane) ?? 'subagent'} `;
    const text = `[${visibilityOf(message, MAIN_LANE)}] ${place}${what}`;
    // A long log has hundreds of thousands of labels, and few that differ.
    if (!distinct.has(text)) distinct.set(text, text);
    labels.set(range.offset, distinct.get(text) ?? text);
  };
  for (const message of iterateLogMessages(store, file.id)) {
    label(message.record, message, message.kind === 'tool' ? 'tool call' : message.kind);
    if (message.kind === 'tool') label(message.result, message, 'tool result');
    if (message.kind === 'compaction') label(message.summaryRecord, message, 'compaction summary');
  }
  return labels;
}

function* sideFile(store: Store, file: ArchivedFile): Generator<Chunk> {
  yield `\n--- file ${file.name.includes('/tool-results/') ? '[folded] tool output' : '[hidden]'}\n`;
  if (readFileStart(store, file, SNIFF_BYTES).includes(0)) yield 'Not text. Restoring the session brings it back.';
  else yield* archivedChunks(store, file);
  yield '\n';
}

function printable(text: string): string {
  return oneLine(cleanText(text));
}
