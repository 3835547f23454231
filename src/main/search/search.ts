import type { SearchHit, SearchQuery } from '../../shared/channels/search';
import { MAIN_LANE, type Message } from '../../shared/model/message';
import { mainLogName } from '../claude-log/layout';
import { getFile } from '../db/queries-archive';
import { indexColumnOf, listMatchingFiles, type SearchFilters } from '../db/queries-search';
import { getMainCopy, getSessionOfFile, type StoredSession } from '../db/queries-sessions';
import type { Store } from '../db/store';
import { normalizeProjectPath } from '../ingest/project-paths';
import type { TaskContext } from '../tasks/context';
import { findCandidates, type Candidate } from './candidates';
import { Matcher } from './matcher';
import { parseQuery, toMatchExpressions } from './query';
import { scanArchive } from './scan-archive';

const MIN_CANDIDATES = 300;
/** Tool summaries are short, which would otherwise put them first. */
const WEIGHTS: Record<SearchHit['source'], number> = { title: 8, you: 1.3, claude: 1, summary: 0.7, tool: 0.25 };
const TYPICAL_CHARS = 400;

export function search(context: TaskContext, query: SearchQuery): SearchHit[] {
  const { store } = context;
  const { speaker, limit } = query;
  const filters: SearchFilters = {
    project: query.project ? normalizeProjectPath(query.project) : null,
    after: query.after ?? null,
    before: query.before ?? null,
  };
  const terms = parseQuery(query.query);
  const matcher = new Matcher(terms);
  const hits = new Map<string, SearchHit>();
  const sessions = new Map<number, StoredSession | undefined>();
  const add = ({ fileId, message }: Candidate, text?: string) => {
    const session = sessions.get(fileId) ?? sessionOfLog(store, fileId);
    sessions.set(fileId, session);
    if (!session?.hasConversation) return;
    // Another copy of a session repeats most of its messages.
    const key = `${session.sessionId} ${message ? `${message.node || message.seq} ${message.text}` : ''}`;
    if (hits.get(key)?.id === session.sessionId) return;
    hits.set(key, {
      id: session.id,
      title: session.title,
      projectPath: session.projectPath,
      lane: message?.lane ?? MAIN_LANE,
      seq: message?.seq ?? null,
      source: sourceOf(message),
      at: message ? message.at : session.updatedAt,
      snippet: matcher.snippetOf(text ?? message?.text ?? session.title),
    });
  };

  store.read(() => {
    let candidates: Candidate[] = [];
    for (const match of toMatchExpressions(terms, speaker)) {
      if (candidates.length < limit) {
        candidates = findCandidates(store, match, filters, Math.max(MIN_CANDIDATES, 2 * limit));
      }
    }
    const scored = candidates.map((candidate) => ({ candidate, score: scoreOf(candidate.message, matcher) }));
    for (const { candidate } of scored.sort((a, b) => b.score - a.score)) if (hits.size < limit) add(candidate);
  });
  if (query.isDeep && hits.size < limit) {
    for (const { text, ...found } of scanArchive(context, listMatchingFiles(store, null, filters), terms)) {
      const at = found.message.at ?? 0;
      const isInRange = at >= (filters.after ?? 0) && at < (filters.before ?? Infinity);
      if (isInRange && (!speaker || speaker === (indexColumnOf(found.message) ?? 'tool'))) add(found, text);
      if (hits.size >= limit) break;
    }
  }
  return [...hits.values()];
}

/** BM25's weighing of count against length. How rare a term is does not matter here: every hit has all of them. */
function scoreOf(message: Message | null, matcher: Matcher): number {
  if (!message) return WEIGHTS.title;
  const count = Math.max(1, matcher.countIn(message.text));
  return (WEIGHTS[sourceOf(message)] * count) / (count + 0.3 + (0.9 * message.text.length) / TYPICAL_CHARS);
}

function sessionOfLog(store: Store, fileId: number): StoredSession | undefined {
  const file = getFile(store, fileId);
  if (!file) return undefined;
  return file.name === mainLogName(file.sessionId)
    ? getSessionOfFile(store, fileId)
    : getMainCopy(store, file.sessionId);
}

function sourceOf(message: Message | null): SearchHit['source'] {
  if (!message) return 'title';
  return message.kind === 'compaction' ? 'summary' : (indexColumnOf(message) ?? 'tool');
}
