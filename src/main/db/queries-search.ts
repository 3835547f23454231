import { MAIN_LANE, type Message } from '../../shared/model/message';
import { toIndexText } from '../../shared/search-text';
import { MESSAGE_COLUMNS, messageId, MESSAGES_PER_FILE, toMessage, type MessageRow } from './queries-messages/rows';
import type { Store } from './store';

export type IndexColumn = 'title' | 'you' | 'claude' | 'tool';

/** A session's title is indexed under the last `seq` that its log could have. */
const TITLE_SEQ = MESSAGES_PER_FILE - 1;

/** Where a message's text is indexed. What a subagent was told or said is Claude's work, not the conversation. */
export function indexColumnOf({ kind, lane }: Message): IndexColumn | null {
  if (kind === 'tool' || (kind === 'reply' && lane !== MAIN_LANE)) return 'tool';
  if (lane !== MAIN_LANE) return null;
  return kind === 'prompt' ? 'you' : kind === 'reply' || kind === 'compaction' ? 'claude' : null;
}

export interface IndexEntry {
  id: number;
  column: IndexColumn;
  /** As `toIndexText` gives it. */
  text: string;
}

/** Pass many at once: FTS5 writes a new segment after any other statement, and whenever an id goes down. */
export function addToIndex(store: Store, entries: IndexEntry[]): void {
  for (const { id, column, text } of entries.sort((a, b) => a.id - b.id)) {
    store.sql(INSERTS[column]).run(BigInt(id), text);
  }
}

const insertInto = (column: IndexColumn) => `REPLACE INTO search_index (rowid, ${column}) VALUES (?, ?)`;
const INSERTS = {
  title: insertInto('title'),
  you: insertInto('you'),
  claude: insertInto('claude'),
  tool: insertInto('tool'),
};

/** Add them whenever a session's title may have changed. A first prompt is indexed as a message already. */
export function titleEntries(store: Store, sessionId: string): IndexEntry[] {
  const titles = store
    .sql<[number, string]>(
      `SELECT file_id, concat_ws(' ', name, coalesce(nullif(title, ''), leaf_title))
       FROM sessions LEFT JOIN session_marks USING (session_id) WHERE session_id = ?`,
    )
    .raw()
    .all(sessionId);
  return titles.map(([fileId, title]) => ({
    id: messageId(fileId, TITLE_SEQ),
    column: 'title',
    text: toIndexText(title),
  }));
}

export interface SearchFilters {
  /** A project's path, or the last part of it. */
  project: string | null;
  after: number | null;
  before: number | null;
}

/** What matches an FTS5 expression, by log. */
export function listMatches(store: Store, match: string): Map<number, { hasTitle: boolean; messageIds: number[] }> {
  const json = store
    .sql<string>('SELECT json_group_array(rowid) FROM search_index WHERE search_index MATCH ?')
    .pluck()
    .get(match);
  const ids: number[] = JSON.parse(json ?? '[]');
  const matches = new Map<number, { hasTitle: boolean; messageIds: number[] }>();
  let log = { hasTitle: false, messageIds: [] as number[] };
  // The ids come in order, so each log's lie together.
  let titleId = -1;
  for (const id of ids) {
    if (id > titleId) {
      const fileId = Math.floor(id / MESSAGES_PER_FILE);
      titleId = messageId(fileId, TITLE_SEQ);
      matches.set(fileId, (log = { hasTitle: false, messageIds: [] }));
    }
    if (id === titleId) log.hasTitle = true;
    else log.messageIds.push(id);
  }
  return matches;
}

const endsInProject = (column: string) =>
  `substr(${column}, -length(@project) - 1) COLLATE NOCASE IN ('/' || @project, '\\' || @project)`;

/** Those of some files, or of all, whose sessions pass the filters; the newest first. */
export function listMatchingFiles(store: Store, fileIds: number[] | null, filters: SearchFilters): number[] {
  return store
    .sql<number>(
      `SELECT id FROM files CROSS JOIN sessions USING (session_id)
       WHERE ${fileIds ? 'id IN (SELECT value FROM json_each(@fileIds)) AND' : ''} copy = 0
         AND (@after IS NULL OR updated_at >= @after) AND (@before IS NULL OR started_at < @before)
         AND (@project IS NULL OR @project IN (project_path, repository_path)
           OR ${endsInProject('repository_path')} OR ${endsInProject('project_path')})
       ORDER BY updated_at DESC`,
    )
    .pluck()
    .all({ ...filters, fileIds: JSON.stringify(fileIds) });
}

/** Those of the messages that are still on screen and within the dates, in the order given. */
export function getMessagesById(
  store: Store,
  ids: number[],
  filters: SearchFilters,
): { fileId: number; message: Message }[] {
  return store
    .sql<MessageRow>(
      `SELECT ${MESSAGE_COLUMNS} FROM (SELECT value FROM json_each(@ids)) CROSS JOIN messages ON id = value
       WHERE NOT is_rewound AND (@after IS NULL OR at >= @after) AND (@before IS NULL OR at < @before)`,
    )
    .raw()
    .all({ ...filters, ids: JSON.stringify(ids) })
    .map((row) => ({ fileId: Math.floor(row[0] / MESSAGES_PER_FILE), message: toMessage(row) }));
}
