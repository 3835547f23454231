import { MAIN_LANE } from '../../shared/model/message';
import type { LogFacts } from '../claude-log/facts';
import { MESSAGES_PER_FILE } from './queries-messages/rows';
import { addToIndex, titleEntries } from './queries-search';
import type { Store } from './store';

export interface SessionRowInput {
  fileId: number;
  sessionId: string;
  folder: string;
  title: string;
  firstPrompt: string;
  projectPath: string;
  repositoryPath: string;
  startedAt: number;
  updatedAt: number;
  turns: number;
  hasConversation: boolean;
  facts: LogFacts;
}

export function saveSessionRow(store: Store, row: SessionRowInput): void {
  const { facts } = row;
  store
    .sql(
      `REPLACE INTO sessions VALUES (
         @fileId, @sessionId, 0, @folder, @title, coalesce((SELECT leaf_title FROM sessions WHERE file_id = @fileId), ''),
         @firstPrompt, @projectPath, @repositoryPath, nullif(@branch, ''), @startedAt, @updatedAt, @turns,
         @hasConversation, @records, @firstReplyId, @forkedFrom, @continuedIn, @facts)`,
    )
    .run({ ...facts, ...row, hasConversation: Number(row.hasConversation), facts: JSON.stringify(facts) });
  numberCopies(store, row.sessionId);
}

/** The copy with the most in it is the session, so that a shorter one never shrinks it; among equals, the newest. */
function numberCopies(store: Store, sessionId: string): void {
  const ranked = store
    .sql<number>(
      `SELECT file_id FROM sessions CROSS JOIN files ON id = file_id WHERE sessions.session_id = ?
       ORDER BY turns DESC, extent DESC, written_at DESC, file_id DESC`,
    )
    .pluck()
    .all(sessionId);
  if (ranked.length === 1) return;
  const byAge = ranked.toSorted((a, b) => a - b);
  for (const fileId of ranked) {
    const copy = fileId === ranked[0] ? 0 : byAge.indexOf(fileId) + 1;
    store.sql('UPDATE sessions SET copy = ? WHERE file_id = ?').run(copy, fileId);
  }
}

/** Gives the sessions of a folder what only their neighbours know. Returns the ids of those that changed. */
export function completeFromNeighbours(store: Store, folder: string): string[] {
  const titled = store.sql('SELECT 1 FROM leaf_titles WHERE folder = ?').get(folder)
    ? store
        .sql<string>(
          `UPDATE sessions SET leaf_title = found.title
           FROM (
             SELECT sessions.file_id AS id, (
               SELECT leaf_titles.title FROM messages CROSS JOIN leaf_titles USING (node)
               WHERE id BETWEEN sessions.file_id * ${MESSAGES_PER_FILE} AND (sessions.file_id + 1) * ${MESSAGES_PER_FILE} - 1
                 AND lane = ? ORDER BY id DESC LIMIT 1
             ) AS title FROM sessions WHERE folder = ? AND title = ''
           ) AS found
           WHERE file_id = found.id AND found.title <> leaf_title RETURNING session_id`,
        )
        .pluck()
        .all(MAIN_LANE, folder)
    : [];
  const placed = store
    .sql<string>(
      `UPDATE sessions SET project_path = known.path, repository_path = known.repository
       FROM (
         SELECT project_path AS path, repository_path AS repository FROM sessions
         WHERE folder = @folder AND project_path <> '' LIMIT 1
       ) AS known
       WHERE folder = @folder AND project_path = '' RETURNING session_id`,
    )
    .pluck()
    .all({ folder });
  addToIndex(
    store,
    titled.flatMap((sessionId) => titleEntries(store, sessionId)),
  );
  return [...titled, ...placed];
}
