import { MAIN_LANE } from '../../shared/model/message';
import { toIndexText } from '../../shared/search-text';
import type { ParsedBatch, ParserState } from '../claude-log/log-parser';
import { MAX_TEXT_CHARS } from '../claude-log/record-limits';
import { idRange, messageId, toRow, type MessageRow } from './queries-messages/rows';
import type { ArchivedFile } from './queries-archive';
import { indexColumnOf, type IndexEntry } from './queries-search';
import type { Store } from './store';

export interface LogProgress {
  /** How many of the archived bytes the parser has been given. */
  seenBytes: number;
  /** Whether the session's row reflects them. */
  isSettled: boolean;
}

/** A parsed batch in the form that is written, made ahead so that the write lock is held briefly. */
export interface DerivedRows {
  from: number;
  progress: LogProgress;
  state: string;
  messages: MessageRow[];
  /** Each has the bare `seq` for its id, like the rows. */
  indexed: IndexEntry[];
  rewinds: ParsedBatch['rewinds'];
  usage: string | null;
  leafTitles: ParsedBatch['leafTitles'];
}

export function toDerivedRows(
  batch: ParsedBatch,
  state: ParserState,
  from: number,
  progress: LogProgress,
): DerivedRows {
  return {
    from,
    progress,
    state: JSON.stringify(state),
    messages: batch.messages.map(toRow),
    indexed: batch.messages.flatMap((message) => {
      const column = message.text === '' ? null : indexColumnOf(message);
      return column ? { id: message.seq, column, text: toIndexText(message.text.slice(0, MAX_TEXT_CHARS)) } : [];
    }),
    rewinds: batch.rewinds,
    usage: batch.usage.length > 0 ? JSON.stringify(batch.usage) : null,
    leafTitles: batch.leafTitles,
  };
}

/** Returns what is left to put in the search index. */
export function saveDerivedRows(
  store: Store,
  file: Pick<ArchivedFile, 'id' | 'folder'>,
  rows: DerivedRows,
): IndexEntry[] {
  for (const { from, to, isRewound } of rows.rewinds) {
    store
      .sql('UPDATE messages SET is_rewound = ? WHERE id BETWEEN ? AND ? AND id < ? AND lane = ?')
      .run(Number(isRewound), ...idRange(file.id, from, to), messageId(file.id, to), MAIN_LANE);
  }
  const insertMessage = store.sql('REPLACE INTO messages VALUES (? + ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)');
  const firstId = messageId(file.id, 0);
  for (const row of rows.messages) insertMessage.run(firstId, row);
  if (rows.usage) store.sql('REPLACE INTO usage VALUES (?, ?, ?)').run(file.id, rows.from, rows.usage);
  for (const [node, title] of rows.leafTitles) {
    store.sql('REPLACE INTO leaf_titles VALUES (?, ?, ?, ?)').run(node, file.id, file.folder, title);
  }
  const { seenBytes, isSettled } = rows.progress;
  store.sql('REPLACE INTO logs VALUES (?, ?, ?, ?)').run(file.id, seenBytes, Number(isSettled), rows.state);
  return rows.indexed.map(({ id, column, text }) => ({ id: firstId + id, column, text }));
}

export function getSeenBytes(store: Store, fileId: number): number {
  return store.sql<number>('SELECT seen_bytes FROM logs WHERE file_id = ?').pluck().get(fileId) ?? 0;
}

export function getParserState(store: Store, fileId: number): ParserState | undefined {
  const json = store.sql<string>('SELECT state FROM logs WHERE file_id = ?').pluck().get(fileId);
  return json === undefined ? undefined : JSON.parse(json);
}

/** Archived `.jsonl` files whose derived rows are missing or behind, newest first. */
export function listUnsettledFiles(store: Store): ArchivedFile[] {
  return store
    .sql<ArchivedFile>(
      `SELECT id, session_id AS sessionId, name, folder, size, written_at AS writtenAt
       FROM files LEFT JOIN logs ON file_id = id
       WHERE name LIKE '%.jsonl' AND NOT coalesce(is_settled AND seen_bytes = size, 0)
       ORDER BY written_at DESC`,
    )
    .all();
}
