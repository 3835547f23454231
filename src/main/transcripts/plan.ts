import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../../package.json';
import type { Commit } from '../../library/types';
import type { ExtractReport, SkipReason } from '../../shared/channels/transcripts';
import { AppError } from '../../shared/errors';
import { formatLocalDate } from '../../shared/format-values';
import { PARSER_VERSION } from '../claude-log/version';
import type { TaskContext } from '../tasks/context';
import { fingerprint, readLedger, stampOf, type FolderEntry } from './ledger';
import { isTranscriptName } from './names';
import { listFiles, type OutFolders } from './out-folder';
import type { Project } from './project';
import type { TranscriptFacts } from './read-back';
import { listProjectSessions, withholdingOf, type ListedSession } from './sessions';

/** What holds for every transcript of one run. */
export interface Run extends OutFolders {
  project: Project;
  redact: boolean;
  isDryRun: boolean;
  rewrite: boolean;
  /** The session that is running the command. */
  currentSessionId?: string;
  logRoots: string[];
}

/** A session whose transcript may have to be written. */
export interface WriteJob {
  session: ListedSession;
  continues: string;
  commits: Commit[];
  /** Its transcripts in the folder: one, unless a merge brought in another under an older title. */
  existing: FolderEntry[];
  /** Whether its file would have the same name as another session's. */
  isNameShared: boolean;
  /** A fingerprint of all that the transcript is made from. */
  inputs: number;
}

export interface ExtractPlan {
  jobs: WriteJob[];
  entries: FolderEntry[];
  /** The sessions that get a transcript, whether or not it is up to date. */
  selected: string[];
  skipped: ExtractReport['skipped'];
  indexStamp: number;
}

/** Works out which transcripts are out of date, without opening any that has not been touched since the last run. */
export async function planExtract({ store, paths, now }: TaskContext, run: Run): Promise<ExtractPlan> {
  const { root, config } = run.project;
  const sessions = listProjectSessions(store, run.project);
  const ledger = readLedger(store, run.outDir);
  const entries = await scanFolder(run.outDir, new Map(ledger.entries.map((entry) => [entry.stamp, entry])));
  if (sessions.length === 0 && entries.length === 0) refuseIfMisdirected(run);

  const git = config.commits ? await import('./commits') : null;
  const history = git?.readCommits(root, paths.data) ?? [];
  const savedImages = new Set(listFiles(run.imageDir));
  const predecessors = new Map(sessions.map((session) => [session.continuedIn, session.id]));
  const entriesById = new Map<string, FolderEntry[]>();
  for (const entry of entries) entriesById.set(entry.id, [...(entriesById.get(entry.id) ?? []), entry]);
  const skipReasonOf = skipRules(run, now);
  const { tools, thinking, images, subagents } = config;
  const common = fingerprint(
    version,
    PARSER_VERSION,
    root,
    run.imageDir,
    run.redact,
    tools,
    thinking,
    images,
    subagents,
  );

  const plan: ExtractPlan = { jobs: [], entries, selected: [], skipped: [], indexStamp: ledger.indexStamp };
  const upToDate = new Map<FolderEntry, ListedSession>();
  for (const session of sessions) {
    const { id, fileId, records, bytes, fullTitle, created, startedAt, updatedAt } = session;
    const reason = skipReasonOf(session);
    if (reason) {
      plan.skipped.push({ id, title: await maskedTitleOf(session, run), reason });
      continue;
    }
    plan.selected.push(id);
    const continues = predecessors.get(id) ?? '';
    const commits = git?.commitsBetween(history, startedAt, updatedAt) ?? [];
    const updated = formatLocalDate(updatedAt);
    const inputs = fingerprint(common, fileId, records, bytes, fullTitle, created, updated, continues, commits);
    const existing = entriesById.get(id) ?? [];
    const isSettled = ({ verdict }: FolderEntry) =>
      verdict?.inputs === inputs &&
      (verdict.kept ? !run.rewrite : verdict.images.every((name) => savedImages.has(name)));
    if (existing.length === 0 || !existing.every(isSettled)) {
      plan.jobs.push({ session, continues, commits, existing, isNameShared: false, inputs });
    } else {
      for (const entry of existing) if (!entry.verdict?.kept) upToDate.set(entry, session);
    }
  }
  if (plan.jobs.length === 0) return plan;

  const { createMasker, markSharedNames, nameSession } = await import('./titles');
  const { mask } = createMasker(run.redact);
  markSharedNames(plan.jobs, entries, mask);
  // The index is about to be written again, and this is far quicker than reading each title back from its file.
  for (const [entry, session] of upToDate) entry.title = nameSession(session, mask).title;
  return plan;
}

async function scanFolder(outDir: string, known: Map<number, Omit<FolderEntry, 'name'>>): Promise<FolderEntry[]> {
  const entries: FolderEntry[] = [];
  let reader: typeof import('./read-back') | undefined;
  for (const name of listFiles(outDir).sort()) {
    if (!isTranscriptName(name)) continue;
    const stamp = stampOf(outDir, name);
    let facts: TranscriptFacts | null | undefined = known.get(stamp);
    if (!facts) {
      // Loaded only now, so that a run over untouched files does not pay for it.
      reader ??= await import('./read-back');
      facts = reader.parseTranscript(reader.readText(join(outDir, name)));
    }
    if (facts && isTranscriptName(name, facts.id)) entries.push(Object.assign(facts, { name, stamp }));
  }
  return entries;
}

function skipRules({ project: { config }, currentSessionId }: Run, now: number) {
  const withholding = withholdingOf(config);
  return (session: ListedSession): SkipReason | null => {
    const isRecent = now - session.updatedAt < config.activeGraceMinutes * 60_000;
    const isActive = session.id === currentSessionId || (config.skipActive && isRecent);
    return (
      withholding(session.id) ?? (config.skipEmpty && !session.hasConversation ? 'empty' : isActive ? 'active' : null)
    );
  };
}

/** The report may end up in a build's log. Most skipped sessions are untitled, and need no rules loaded. */
async function maskedTitleOf(session: ListedSession, { redact }: Run): Promise<string> {
  if (session.fullTitle === '') return session.title;
  const { createMasker, nameSession } = await import('./titles');
  return nameSession(session, createMasker(redact).mask).title;
}

/** Finding nothing at all is most often a mistyped path. */
function refuseIfMisdirected({ project, logRoots }: Run): void {
  if (!existsSync(project.root)) throw new AppError('usage', `There is no project at ${project.root}.`);
  if (!logRoots.some(existsSync)) throw new AppError('usage', `There is no log folder at ${logRoots.join(' or ')}.`);
}
