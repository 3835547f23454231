import { MAIN_LANE, type Message, type MessageKind } from '../../../shared/model/message';
import type { MessageShape } from '../../../shared/reader-entries';
import type { Store } from '../store';
import { idRange, MESSAGE_COLUMNS, MESSAGES_PER_FILE, toMessage, type MessageRow } from './rows';

/** One conversation: the main thread of a log, or one subagent's part of it. */
export interface Thread {
  fileId: number;
  lane: string;
}

const SHAPES_PER_PAGE = 50_000;
const SELECT = `SELECT ${MESSAGE_COLUMNS} FROM messages WHERE id BETWEEN ? AND ?`;

export function getMessages(store: Store, thread: Thread, from = 0, to = Infinity): Message[] {
  const select = store.sql<MessageRow>(`${SELECT} AND lane = ?`).raw();
  return select.all(...idRange(thread.fileId, from, to), thread.lane).map(toMessage);
}

/** The prompts, replies and compactions that are still on screen: all that a transcript is made from. */
export function getSessionHistory(store: Store, thread: Thread): Message[] {
  return getMessagesOfKinds(store, thread, ['prompt', 'reply', 'compaction']);
}

export function getMessagesOfKinds(store: Store, thread: Thread, kinds: MessageKind[], limit = -1): Message[] {
  // With a bare parameter for its limit, SQLite would compile the statement again on every call.
  const select = store
    .sql<MessageRow>(`${SELECT} AND lane = ? AND NOT is_rewound AND kind IN (${kinds.map(() => '?').join()}) LIMIT +?`)
    .raw();
  return select.all(...idRange(thread.fileId), thread.lane, ...kinds, limit).map(toMessage);
}

/** Every message of a log in all its lanes, a page at a time so that other queries can run in between. */
export function* iterateLogMessages(store: Store, fileId: number): Generator<Message> {
  const select = store.sql<MessageRow>(`${SELECT} LIMIT 2000`).raw();
  for (let from = 0; ;) {
    const page = select.all(...idRange(fileId, from)).map(toMessage);
    const last = page.at(-1);
    if (!last) return;
    yield* page;
    from = last.seq + 1;
  }
}

/** Enough of each message to lay out and count the thread, without touching its text. */
export function getMessageShapes(store: Store, { fileId, lane }: Thread, from = 0, to = Infinity): MessageShape[] {
  // One JSON value crosses into JavaScript several times faster than a row for each message.
  const json = store
    .sql<string>(
      `SELECT json_group_array(json_array(id % ${MESSAGES_PER_FILE}, kind, is_rewound))
       FROM messages WHERE id BETWEEN ? AND ? AND lane = ?`,
    )
    .pluck()
    .get(...idRange(fileId, from, to), lane);
  const rows: [number, MessageKind, number][] = JSON.parse(json ?? '[]');
  return rows.map(([seq, kind, isRewound]) => ({ seq, kind, lane, isRewound: isRewound === 1 }));
}

/** The same a page at a time, so that no number of messages can exhaust memory. */
export function* pageMessageShapes(store: Store, thread: Thread): Generator<MessageShape[]> {
  const select = store.sql<number>('SELECT max(id) FROM messages WHERE id BETWEEN ? AND ?').pluck();
  const lastSeq = (select.get(...idRange(thread.fileId)) ?? 0) % MESSAGES_PER_FILE;
  for (let from = 0; from <= lastSeq; from += SHAPES_PER_PAGE) {
    yield getMessageShapes(store, thread, from, from + SHAPES_PER_PAGE - 1);
  }
}

/** The first message of each lane of a log, besides the main one. */
export function getSideLaneOpeners(store: Store, fileId: number): Message[] {
  return store
    .sql<MessageRow>(
      `SELECT ${MESSAGE_COLUMNS} FROM messages
       WHERE id IN (SELECT min(id) FROM messages WHERE id BETWEEN ? AND ? AND lane <> ? GROUP BY lane)`,
    )
    .raw()
    .all(...idRange(fileId), MAIN_LANE)
    .map(toMessage);
}

export function getFirstMessage(store: Store, { fileId, lane }: Thread): Message | undefined {
  const row = store
    .sql<MessageRow>(`${SELECT} AND lane = ? LIMIT 1`)
    .raw()
    .get(...idRange(fileId), lane);
  return row && toMessage(row);
}
