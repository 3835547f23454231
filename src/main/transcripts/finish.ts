import { rmSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { ExtractReport } from '../../shared/channels/transcripts';
import { toAppError } from '../failures';
import type { TaskContext } from '../tasks/context';
import type { IndexContent } from './index-page';
import { fingerprint, stampOf, writeLedger, type FolderEntry } from './ledger';
import { IMAGE_EXTENSIONS } from './names';
import { listFiles } from './out-folder';
import type { ExtractPlan, Run } from './plan';
import { byDateThenId, withholdingOf } from './sessions';
import type { WriteOutcome } from './write';

export interface FinishInput {
  run: Run;
  plan: Omit<ExtractPlan, 'jobs'>;
  outcomes: WriteOutcome[];
}

const INDEX_NAME = 'index.md';

/** Deletes the transcripts of excluded sessions, writes the index, and reports on the whole run. */
export async function finishExtract({ store }: TaskContext, input: FinishInput): Promise<ExtractReport> {
  const { run, plan, outcomes } = input;
  const { config } = run.project;
  const withholding = withholdingOf(config);
  const redone = new Set(outcomes.map(({ id }) => id));
  const all = [...plan.entries.filter(({ id }) => !redone.has(id)), ...outcomes.flatMap(({ entries }) => entries)];
  const excluded = all.filter(({ id }) => withholding(id) === 'excluded');
  if (!run.isDryRun) for (const { name } of excluded) rmSync(join(run.outDir, name), { force: true });
  const entries = all.filter(({ id }) => withholding(id) !== 'excluded').sort(byDateThenId);

  const rows = fullestOfEach(entries.filter(({ id }) => !withholding(id)));
  const logged = new Set([...plan.selected, ...plan.skipped.map(({ id }) => id)]);
  const carried = rows.filter(({ id }) => !logged.has(id));
  const report = summarize(input, entries, rows);
  report.removed.push(...excluded.map(({ name }) => ({ name, reason: 'excluded' as const })));
  if (carried.length > 0) {
    const { titleOf } = await import('./index-page');
    report.carried = carried.map((entry) => {
      const { id, name: filename, created, turns } = entry;
      return { filename, id, title: titleOf(entry, run.outDir), created, turns };
    });
  }

  const withheld = plan.skipped.filter(({ id }) => withholding(id)).map(({ id }) => id);
  const content = { settings: config.index, rows, carried: carried.length, withheld };
  const indexStamp = config.index.enabled ? await updateIndex(input, content, report) : 0;
  const isAsLastRun = outcomes.length === 0 && indexStamp !== 0 && indexStamp === plan.indexStamp;
  if (!run.isDryRun && !isAsLastRun) writeLedger(store, run.outDir, entries, indexStamp);
  return { ...report, written: report.filesWritten.length };
}

function summarize({ run, plan, outcomes }: FinishInput, entries: FolderEntry[], rows: FolderEntry[]): ExtractReport {
  const selected = new Set(plan.selected);
  const own = rows.filter(({ id }) => selected.has(id));
  const filesWritten = outcomes.flatMap(({ written }) => written ?? []);
  const problems = outcomes.flatMap(({ problem }) => problem ?? []);
  const linked = new Set(entries.flatMap(({ images }) => images));
  const isOrphan = (name: string) => IMAGE_EXTENSIONS.includes(extname(name).slice(1)) && !linked.has(name);
  return {
    root: run.project.root,
    outDir: run.outDir,
    sessions: selected.size,
    written: filesWritten.length,
    unchanged: selected.size - filesWritten.length - problems.length,
    turns: own.reduce((sum, { turns }) => sum + turns, 0),
    imagesWritten: outcomes.flatMap(({ imagesWritten = [] }) => imagesWritten),
    skipped: plan.skipped,
    removed: outcomes.flatMap(({ removed = [] }) => removed.map((name) => ({ name, reason: 'renamed' as const }))),
    carried: [],
    orphanImages: listFiles(run.imageDir).filter(isOrphan).sort(),
    dryRun: run.isDryRun,
    filesWritten,
    kept: own.flatMap(({ name, verdict }) => (verdict?.kept ? { name, reason: verdict.kept } : [])),
    masked: run.redact ? own.reduce((sum, { verdict }) => sum + (verdict?.masked ?? 0), 0) : null,
    problems,
  };
}

/** Adds what it did to `report`, and returns the stamp by which the next run knows that the index still holds. */
async function updateIndex({ run, plan }: FinishInput, content: IndexContent, report: ExtractReport): Promise<number> {
  const made = fingerprint({ ...content, rows: content.rows.map(({ stamp }) => stamp) });
  const stamp = () => fingerprint(made, stampOf(run.outDir, INDEX_NAME));
  try {
    const isSettled = report.filesWritten.length === 0 && stamp() === plan.indexStamp;
    const path = join(run.outDir, INDEX_NAME);
    const hasChanged = !isSettled && (await import('./index-page')).writeIndex(path, content, run);
    if (hasChanged) report.filesWritten.push(INDEX_NAME);
    else report.unchanged++;
    return stamp();
  } catch (error) {
    report.problems.push(toAppError(error).message);
    return 0;
  }
}

function fullestOfEach(entries: FolderEntry[]): FolderEntry[] {
  const fullest = new Map<string, FolderEntry>();
  for (const entry of entries) {
    if (entry.turns >= (fullest.get(entry.id)?.turns ?? -Infinity)) fullest.set(entry.id, entry);
  }
  return [...fullest.values()];
}
