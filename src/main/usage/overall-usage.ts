import { formatLocalDate } from '../../shared/format-values';
import { noTokens, totalTokens, type OverallUsage, type UsageBucket } from '../../shared/model/usage';
import { recordedCost } from '../claude-log/facts';
import type { UsageEntry } from '../claude-log/usage';
import {
  getUsageOfSession,
  listArchivedSessionIds,
  listSessionLineages,
  type SessionLineage,
} from '../db/queries-usage';
import { originOf, originsFirst } from '../sessions/relations';
import type { TaskContext } from '../tasks/context';
import { addTokens } from './session-usage';

/** Every time zone's day starts on a quarter of an hour. */
const QUARTER_HOUR_MS = 15 * 60 * 1000;
const UNKNOWN_PROJECT = 'Unknown project';

export function readOverallUsage({ store }: TaskContext, _input: null): OverallUsage {
  return store.read(() => {
    const sessions = listSessionLineages(store).sort(originsFirst);
    const projects = new Map(sessions.map((session) => [session.sessionId, session.projectPath]));
    const [total, byDay, byProject, byModel] = [new Tally(), new Tally(), new Tally(), new Tally()];
    const dayOf = createDayFinder();
    const countedOutputs = new Map<number, number>();
    const firstOwnTimes = new Map<string, number>();

    // Origins come first, so whatever a fork copied is already counted when its turn comes.
    for (const sessionId of new Set([...projects.keys(), ...listArchivedSessionIds(store)])) {
      const project = projects.get(sessionId) ?? UNKNOWN_PROJECT;
      for (const stretch of getUsageOfSession(store, sessionId)) {
        for (const entry of stretch) {
          const counted = countedOutputs.get(entry[0]);
          if (counted !== undefined && counted >= entry[4]) continue;
          countedOutputs.set(entry[0], entry[4]);
          if (counted === undefined && !firstOwnTimes.has(sessionId)) firstOwnTimes.set(sessionId, entry[1]);
          total.add('', sessionId, entry, counted);
          byDay.add(dayOf(entry[1]), sessionId, entry, counted);
          byProject.add(project, sessionId, entry, counted);
          byModel.add(entry[2], sessionId, entry, counted);
        }
      }
    }
    const largestFirst = (a: UsageBucket, b: UsageBucket) => totalTokens(b.tokens) - totalTokens(a.tokens);
    return {
      sessions: sessions.filter((session) => session.isListed).length,
      messages: countedOutputs.size,
      tokens: total.buckets()[0]?.tokens ?? noTokens(),
      costUsd: totalCost(sessions, firstOwnTimes),
      byDay: byDay.buckets().sort((a, b) => (a.key < b.key ? -1 : 1)),
      byProject: byProject.buckets().sort(largestFirst),
      byModel: byModel.buckets().sort(largestFirst),
    };
  });
}

/** Formats a date once for each quarter of an hour, and not for each message. */
function createDayFinder(): (at: number) => string {
  let [lastQuarter, day] = [NaN, ''];
  return (at) => {
    const quarter = Math.floor(at / QUARTER_HOUR_MS);
    if (quarter !== lastQuarter) [lastQuarter, day] = [quarter, formatLocalDate(at)];
    return day;
  };
}

/** Expects each session's entries in one run. */
class Tally {
  private readonly rows = new Map<string, { bucket: UsageBucket; lastSession: string | null }>();

  /** Of a message that was counted before, with `countedOutput`, only the output can have grown. */
  add(key: string, sessionId: string, entry: UsageEntry, countedOutput?: number): void {
    let row = this.rows.get(key);
    if (!row) {
      this.rows.set(key, (row = { bucket: { key, sessions: 0, messages: 0, tokens: noTokens() }, lastSession: null }));
    }
    if (countedOutput !== undefined) {
      row.bucket.tokens.output += entry[4] - countedOutput;
      return;
    }
    if (row.lastSession !== sessionId) row.bucket.sessions++;
    row.lastSession = sessionId;
    row.bucket.messages++;
    addTokens(row.bucket.tokens, entry);
  }

  buckets(): UsageBucket[] {
    return [...this.rows.values()].map((row) => row.bucket);
  }
}

/** A fork that kept its origin's counter starts from what the origin had cost by then. */
function totalCost(sessions: SessionLineage[], firstOwnTimes: Map<string, number>): number | null {
  const sharingCounter = new Map<number | null, SessionLineage[]>();
  let total: number | null = null;
  for (const session of sessions) {
    const cost = recordedCost(session.facts);
    if (cost === null) continue;
    const earlier = sharingCounter.get(session.facts.costEpoch) ?? [];
    const origin = originOf(session, earlier);
    const forkedAt = firstOwnTimes.get(session.sessionId) ?? Infinity;
    const inherited = origin?.facts.costs.findLast(([at, usd]) => at <= forkedAt && usd <= cost)?.[1] ?? 0;
    total = (total ?? 0) + cost - inherited;
    earlier.push(session);
    sharingCounter.set(session.facts.costEpoch, earlier);
  }
  return total;
}
