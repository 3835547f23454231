import { lstatSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { AppError } from '../../shared/errors';
import { formatLocalDate } from '../../shared/format-values';
import type { Store } from '../db/store';
import { toAppError } from '../failures';
import type { TaskContext } from '../tasks/context';
import { composeTranscript, type Composed } from './compose';
import { reasonToKeep } from './keep';
import { stampOf, type FolderEntry } from './ledger';
import { nameKey } from './names';
import { replaceFile } from './out-folder';
import type { Run, WriteJob } from './plan';
import { measureBody, readText, splitTranscript, type TranscriptText } from './read-back';
import { renderFrontmatter } from './render';

export interface WriteOutcome {
  id: string;
  /** The session's transcripts as they now stand. */
  entries: FolderEntry[];
  written?: string;
  imagesWritten?: string[];
  /** The names that its transcript had before. */
  removed?: string[];
  problem?: string;
}

/** Brings the transcripts of some sessions up to date. One that fails stops no other. */
export function writeTranscripts(
  { store, now, progress }: TaskContext,
  { run, jobs }: { run: Run; jobs: WriteJob[] },
): WriteOutcome[] {
  const today = formatLocalDate(now);
  const attempt = (job: WriteJob, index: number) => {
    progress(index, jobs.length);
    try {
      return writeTranscript(store, run, job, today);
    } catch (error) {
      return { id: job.session.id, entries: job.existing, problem: toAppError(error).message };
    }
  };
  return store.read(() => jobs.map(attempt));
}

function writeTranscript(store: Store, run: Run, job: WriteJob, today: string): WriteOutcome {
  const { session, inputs } = job;
  const { id } = session;
  const files = job.existing.map((entry) => ({ entry, ...splitTranscript(readText(join(run.outDir, entry.name))) }));
  const kept = files.map((file) => reasonToKeep(store, session, file, run.rewrite)).find(Boolean);
  if (kept) {
    const verdict = { inputs, kept, masked: 0, images: [] };
    return { id, entries: job.existing.map((entry) => ({ ...entry, verdict })) };
  }

  const composed = composeTranscript(store, run, job, (image) => isFileWithContent(join(run.imageDir, image)));
  const { body, images, masked } = composed;
  const old = files.find(({ entry }) => nameKey(entry.name) === nameKey(composed.filename));
  const name = old?.entry.name ?? composed.filename;
  const path = join(run.outDir, name);
  if (!old && !run.rewrite && isFileWithContent(path)) {
    throw new AppError('failed', `${path} is not a readable transcript, and was left alone. --rewrite replaces it.`);
  }
  const unchanged = old && isUnchanged(old, composed, run) ? old.entry : null;
  const removed = files.filter((file) => file !== old).map(({ entry }) => entry.name);

  if (!run.isDryRun) {
    if (images.unsaved.size > 0) mkdirSync(run.imageDir, { recursive: true });
    for (const { filename, data } of images.unsaved.values()) replaceFile(join(run.imageDir, filename), data);
    if (!unchanged) replaceFile(path, frontmatterOf(composed, run, today) + body);
    for (const oldName of removed) rmSync(join(run.outDir, oldName), { force: true });
  }
  const { title, created, turns, records: logRecords } = composed.session;
  const facts = { id, title, created, turns: turns.length, logRecords };
  const entry = unchanged ?? { ...facts, ...measureBody(body, facts.turns), name, stamp: stampOf(run.outDir, name) };
  // A sent file that is missing today is looked for again on the next run.
  const verdict = { inputs: images.isIncomplete ? 0 : inputs, kept: null, masked, images: [...images.linked] };
  const written = unchanged ? undefined : name;
  return { id, entries: [{ ...entry, verdict }], written, removed, imagesWritten: [...images.unsaved.keys()] };
}

/** A new day, or bookkeeping added to the log, is no change. */
function isUnchanged(old: TranscriptText & { entry: FolderEntry }, composed: Composed, run: Run): boolean {
  const extractedOn = /^extracted: (.+)$/m.exec(old.frontmatter)?.[1];
  const records = old.entry.logRecords;
  if (old.body !== composed.body || extractedOn === undefined || records === null) return false;
  return (
    old.frontmatter === frontmatterOf({ ...composed, session: { ...composed.session, records } }, run, extractedOn)
  );
}

function frontmatterOf({ session, commits }: Composed, run: Run, extractedOn: string): string {
  return renderFrontmatter(session, { extractedOn, project: run.project.root, commits });
}

/** A link does not count, and neither does the empty file that a power cut can leave. */
function isFileWithContent(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats !== undefined && stats.isFile() && stats.size > 0;
}
