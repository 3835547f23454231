import type { Message } from '../../shared/model/message';
import { escapeRegExp } from '../../shared/search-text';
import { archivedChunks } from '../archive/blocks';
import { readFileStart } from '../archive/side-files';
import { isLogName, spilledOutputName } from '../claude-log/layout';
import { LineSplitter, parseLine } from '../claude-log/lines';
import { searchableTextsOf } from '../claude-log/payloads';
import { getFile, listSessionFiles, type ArchivedFile } from '../db/queries-archive';
import { iterateLogMessages } from '../db/queries-messages';
import type { Store } from '../db/store';
import type { TaskContext } from '../tasks/context';
import type { Term } from './query';

export interface ScanHit {
  fileId: number;
  message: Message;
  /** The piece of its record that matched. */
  text: string;
}

const MAX_SPILLED_BYTES = 256 * 1024 * 1024;

/** Finds the messages whose whole records hold every term, as plain text in any case. */
export function* scanArchive({ store, progress }: TaskContext, fileIds: number[], terms: Term[]): Generator<ScanHit> {
  const patterns = terms.filter(({ text }) => text !== '').map(({ text }) => new RegExp(escapeRegExp(text), 'i'));
  if (patterns.length === 0) return;
  // JSON never escapes these characters, so a line without the longest run of them need not be parsed.
  const [plainRun = ''] = terms.flatMap(({ text }) => text.match(/[\w-]+/g) ?? []).sort((a, b) => b.length - a.length);
  const matchAmong = (texts: string[]) =>
    patterns.every((pattern) => texts.some((text) => pattern.test(text)))
      ? texts.find((text) => patterns[0]?.test(text))
      : undefined;

  const logs = fileIds.flatMap((id) => getFile(store, id) ?? []).filter((file) => isLogName(file.name, file.sessionId));
  const total = logs.reduce((sum, file) => sum + file.size, 0);
  let done = 0;
  let spilled = { sessionId: '', matches: new Map<string, string>() };
  for (const file of logs) {
    if (spilled.sessionId !== file.sessionId) {
      spilled = { sessionId: file.sessionId, matches: matchSpilledOutput(store, file, matchAmong) };
    }
    const mayMatch = new RegExp([plainRun, ...spilled.matches.keys()].map(escapeRegExp).join('|'), 'i');
    const found = new Map<number, string>();
    const lines = new LineSplitter(0, (bytes, offset) => {
      if (!bytes || !mayMatch.test(bytes.toString('latin1'))) return;
      const spilledMatch = [...spilled.matches].find(([name]) => bytes.includes(name))?.[1];
      const text = matchAmong(searchableTextsOf(parseLine(bytes) ?? {})) ?? spilledMatch;
      if (text !== undefined) found.set(offset, text);
    });
    for (const chunk of archivedChunks(store, file)) {
      lines.push(chunk);
      progress((done += chunk.length), total);
    }
    lines.endLine();
    if (found.size === 0) continue;
    for (const message of iterateLogMessages(store, file.id)) {
      const result = message.kind === 'tool' ? message.result : undefined;
      const text = found.get(message.record.offset) ?? found.get(result?.offset ?? -1);
      if (text !== undefined) yield { fileId: file.id, message, text };
    }
  }
}

/** The matching text of each of a session's spilled outputs, by file name. */
function matchSpilledOutput(
  store: Store,
  { sessionId }: ArchivedFile,
  matchAmong: (texts: string[]) => string | undefined,
) {
  const folder = spilledOutputName(sessionId, '');
  const matches = new Map<string, string>();
  for (const file of listSessionFiles(store, sessionId).filter(({ name }) => name.startsWith(folder))) {
    const text = matchAmong([readFileStart(store, file, MAX_SPILLED_BYTES).toString()]);
    if (text !== undefined) matches.set(file.name.slice(folder.length), text);
  }
  return matches;
}
