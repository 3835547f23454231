import type { ExportScope } from '../../shared/channels/exports';
import { AppError } from '../../shared/errors';
import { MAIN_LANE, type Message } from '../../shared/model/message';
import { statusOf } from '../../shared/model/session';
import { openingSummary, sliceSinceCompaction } from '../../shared/since-compaction';
import { pluralize } from '../../shared/format-values';
import { buildTurns, mapTranscriptText, type SessionFacts } from '../../shared/transcript';
import { countTurns, speakerOf, TurnCounter } from '../../shared/visibility';
import { recordedCost } from '../claude-log/facts';
import { getMessagesOfKinds, getSessionHistory, getSideLaneOpeners, type Thread } from '../db/queries-messages';
import { findSession, getFacts, shortTitle, type StoredSession } from '../db/queries-sessions';
import type { Store } from '../db/store';
import type { WriterInput } from '../formats/writer';
import { Redactor } from '../redaction';
import { PayloadReader } from '../sessions/payload-reader';
import { findThread } from '../sessions/threads';
import type { TaskContext } from '../tasks/context';
import { listSessionUsage, sumTokens } from '../usage/session-usage';

export interface ExportRequest {
  id: string;
  scope: ExportScope;
  redact: boolean;
}

/** A session, read once, from which any scope can be cut. */
export interface LoadedSession {
  session: StoredSession;
  thread: Thread;
  history: Message[];
  facts: SessionFacts;
}

export interface PreparedExport {
  session: StoredSession;
  hadCompaction: boolean;
  input: WriterInput;
  /** Grows while a writer masks tool activity. */
  maskedSecrets: () => number;
  maskedByKind: Redactor['kinds'];
}

/** Everything that a writer needs. Images can be loaded, but are linked to nothing. */
export function prepareExport(
  context: TaskContext,
  { id, scope, redact }: ExportRequest,
  loaded = loadSession(context, id, scope),
): PreparedExport {
  const { session, thread } = loaded;
  const { hadCompaction, summary, isWanted } = cut(loaded, scope);
  const verbatim = { facts: loaded.facts, summary, turns: buildTurns(loaded.history, thread.lane, isWanted) };
  const redactor = new Redactor();
  const transcript = redact ? mapTranscriptText(verbatim, redactor.mask) : verbatim;
  const payloads = new PayloadReader(context.store, session, thread.fileId);
  const input: WriterInput = {
    transcript: { ...transcript, facts: { ...transcript.facts, title: shortTitle(transcript.facts.title) } },
    loadImage: (image) => payloads.loadImage(image),
    linkImage: () => null,
    activity: {
      messages() {
        const all = [...loaded.history, ...getMessagesOfKinds(context.store, thread, ['tool', 'output'])];
        return wantedMessages(
          all.sort((a, b) => a.seq - b.seq),
          thread.lane,
          isWanted,
        );
      },
      detailOf: (message) => payloads.detailOf(message, 'logged'),
      mask: redact ? redactor.mask : (text) => text,
      maskedSecrets: () => redactor.count,
    },
    locale: context.locale,
    buildFolder: context.paths.build,
    userHome: context.paths.userHome,
    progress: context.progress,
  };
  return { session, hadCompaction, input, maskedSecrets: () => redactor.count, maskedByKind: () => redactor.kinds() };
}

export function loadSession({ store, now }: TaskContext, id: string, scope: ExportScope): LoadedSession {
  return store.read(() => {
    const session = findSession(store, id);
    const thread = findThread(store, session, (scope.type === 'messages' && scope.lane) || defaultLane(store, session));
    const usage = listSessionUsage(store, session);
    const history = getSessionHistory(store, thread);
    const facts: SessionFacts = {
      sessionId: session.sessionId,
      title: session.fullTitle,
      projectPath: session.projectPath,
      branch: session.branch,
      startedAt: session.startedAt,
      status: statusOf(session, now),
      turnCount: countTurns(history, thread.lane),
      costUsd: recordedCost(getFacts(store, session.fileId)),
      tokens: usage.length > 0 ? sumTokens(usage) : null,
    };
    return { session, thread, history, facts };
  });
}

/** A subagent's log, given by its path, has nothing on the main thread. */
function defaultLane(store: Store, session: StoredSession): string {
  return session.hasConversation ? MAIN_LANE : (getSideLaneOpeners(store, session.fileId)[0]?.lane ?? MAIN_LANE);
}

interface Cut {
  hadCompaction: boolean;
  summary: string | null;
  isWanted: (message: Message, turn: number) => boolean;
}

function cut({ history, facts }: LoadedSession, scope: ExportScope): Cut {
  const part = (isWanted: Cut['isWanted']): Cut => ({ hadCompaction: false, summary: null, isWanted });
  switch (scope.type) {
    case 'all':
      return { hadCompaction: false, summary: openingSummary(history), isWanted: () => true };
    case 'since-compaction': {
      const { hadCompaction, summary, fromSeq, keptSeqs } = sliceSinceCompaction(history);
      return { hadCompaction, summary, isWanted: ({ seq }) => seq >= fromSeq || keptSeqs.has(seq) };
    }
    case 'last':
      return part((_message, turn) => turn > facts.turnCount - scope.count);
    case 'turns':
      if (scope.from > facts.turnCount) {
        throw new AppError(
          'usage',
          `There is no turn ${scope.from}: the session has ${pluralize(facts.turnCount, 'turn')}.`,
        );
      }
      return part((_message, turn) => turn >= scope.from && turn <= scope.to);
    case 'messages':
      return part(({ seq }) => seq >= scope.from && seq <= scope.to);
  }
}

function* wantedMessages(messages: Message[], lane: string, isWanted: Cut['isWanted']): Generator<Message> {
  const turns = new TurnCounter();
  for (const message of messages) {
    turns.add(speakerOf(message, lane));
    if (isWanted(message, turns.count)) yield message;
  }
}
