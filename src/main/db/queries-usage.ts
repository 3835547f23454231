import type { LogFacts } from '../claude-log/facts';
import type { UsageEntry } from '../claude-log/usage';
import type { Store } from './store';

/** The entries of one log, in order. An API message can occur more than once. */
export function getUsageOfFile(store: Store, fileId: number): UsageEntry[] {
  const stretches = store.sql<string>('SELECT entries FROM usage WHERE file_id = ? ORDER BY start').pluck().all(fileId);
  return stretches.flatMap((json): UsageEntry[] => JSON.parse(json));
}

/** The entries of all the files of a session, by stretch. */
export function getUsageOfSession(store: Store, sessionId: string): UsageEntry[][] {
  return store
    .sql<string>('SELECT entries FROM files CROSS JOIN usage ON id = file_id WHERE session_id = ? ORDER BY id, start')
    .pluck()
    .all(sessionId)
    .map((json) => JSON.parse(json));
}

/** Also those of which only a subagent's log is left. */
export function listArchivedSessionIds(store: Store): string[] {
  return store.sql<string>('SELECT DISTINCT session_id FROM files').pluck().all();
}

export interface SessionLineage {
  sessionId: string;
  projectPath: string;
  isListed: boolean;
  facts: LogFacts;
}

export function listSessionLineages(store: Store): SessionLineage[] {
  return store
    .sql<[string, string, number, string]>(
      "SELECT session_id, coalesce(nullif(repository_path, ''), folder), has_conversation, facts FROM sessions WHERE copy = 0",
    )
    .raw()
    .all()
    .map(([sessionId, projectPath, hasConversation, facts]) => ({
      sessionId,
      projectPath,
      isListed: hasConversation === 1,
      facts: JSON.parse(facts),
    }));
}
