import { MAIN_LANE } from '../../shared/model/message';
import type { TokenUsage } from '../../shared/model/session';
import { noTokens, totalTokens, type SessionUsage } from '../../shared/model/usage';
import { buildReaderEntries } from '../../shared/reader-entries';
import { listCurrentFiles } from '../archive/side-files';
import { recordedCost } from '../claude-log/facts';
import { agentIdOf } from '../claude-log/layout';
import { FILE_CHANGING_TOOLS } from '../claude-log/tool-calls';
import { addUsage, type UsageEntry } from '../claude-log/usage';
import { getMessageShapes, iterateLogMessages } from '../db/queries-messages';
import { findSession, getFacts, type StoredSession } from '../db/queries-sessions';
import { getUsageOfFile } from '../db/queries-usage';
import type { Store } from '../db/store';
import type { TaskContext } from '../tasks/context';

export function readSessionUsage({ store }: TaskContext, { id }: { id: string }): SessionUsage {
  const session = findSession(store, id);
  const entries = listSessionUsage(store, session);
  const models = [...new Set(entries.map((entry) => entry[2]))]
    .map((model) => ({ model, tokens: sumTokens(entries.filter((entry) => entry[2] === model)) }))
    .sort((a, b) => totalTokens(b.tokens) - totalTokens(a.tokens));
  return {
    tokens: sumTokens(entries),
    models,
    costUsd: recordedCost(getFacts(store, session.fileId)),
    durationMs: session.updatedAt - session.startedAt,
    filesChanged: listChangedFiles(store, session),
    ...traceContext(store, session, entries),
  };
}

/** Each API message of a session and its subagents, once. */
export function listSessionUsage(store: Store, session: StoredSession): UsageEntry[] {
  const entries = new Map<number, UsageEntry>();
  for (const fileId of logsOf(store, session)) {
    for (const entry of getUsageOfFile(store, fileId)) addUsage(entries, entry);
  }
  return [...entries.values()];
}

export function sumTokens(entries: UsageEntry[]): TokenUsage {
  const tokens = noTokens();
  for (const entry of entries) addTokens(tokens, entry);
  return tokens;
}

export function addTokens(tokens: TokenUsage, entry: UsageEntry): void {
  tokens.input += entry[3];
  tokens.output += entry[4];
  tokens.cacheRead += entry[5];
  tokens.cacheWrite += entry[6];
}

function logsOf(store: Store, session: StoredSession): number[] {
  const subagents = listCurrentFiles(store, session.sessionId).filter((file) => agentIdOf(file.name) !== null);
  return [session.fileId, ...subagents.map((file) => file.id)];
}

function listChangedFiles(store: Store, session: StoredSession): SessionUsage['filesChanged'] {
  const edits = new Map<string, number>();
  for (const fileId of logsOf(store, session)) {
    for (const message of iterateLogMessages(store, fileId)) {
      if (message.kind !== 'tool' || message.status !== 'ok' || !FILE_CHANGING_TOOLS.has(message.name)) continue;
      edits.set(message.text, (edits.get(message.text) ?? 0) + 1);
    }
  }
  return [...edits].map(([path, count]) => ({ path, edits: count })).sort((a, b) => b.edits - a.edits);
}

function traceContext(
  store: Store,
  session: StoredSession,
  usage: UsageEntry[],
): Pick<SessionUsage, 'context' | 'compactions'> {
  const entries = buildReaderEntries(getMessageShapes(store, { fileId: session.fileId, lane: MAIN_LANE }), MAIN_LANE);
  const context = new Map<number, SessionUsage['context'][number]>();
  let position = 0;
  for (const [, , , input, output, cacheRead, cacheWrite, seq] of usage.toSorted((a, b) => a[7] - b[7])) {
    while (position < entries.length - 1 && (entries[position]?.to ?? 0) < seq) position++;
    const entry = entries[position];
    if (seq < 0 || !entry || entry.type === 'rewound') continue;
    context.set(entry.turn, { turn: entry.turn, seq: entry.from, tokens: input + output + cacheRead + cacheWrite });
  }
  const compactions = entries
    .filter((entry) => entry.type === 'compaction')
    .map(({ turn, from }) => ({ turn, seq: from }));
  return { context: [...context.values()], compactions };
}
