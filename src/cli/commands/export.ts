import { once } from 'node:events';
import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import type { Core } from '../../main/core';
import type { FileRequest } from '../../main/export/build-file';
import type { Host } from '../../main/host';
import type { ExportOutcome, ExportScope } from '../../shared/channels/exports';
import { cleanText } from '../../shared/clean-text';
import { AppError } from '../../shared/errors';
import { EXPORT_FORMAT_NAMES, EXPORT_FORMATS, type ExportFormat } from '../../shared/export-formats';
import { formatBytes, pluralize } from '../../shared/format-values';
import { formatSizeLine } from '../../shared/token-estimate';
import { positiveInteger, turnRange } from '../option-values';
import { note, print, warn, withProgress } from '../output';
import { syncFirst, syncSession, withCore } from '../with-core';

interface Options {
  format?: ExportFormat;
  sinceCompaction?: true;
  turns?: { from: number; to: number };
  last?: number;
  output?: string;
  redact?: true;
  all?: true;
  project?: string;
}

type ExportSettings = Omit<FileRequest, 'id'>;

export function addExportCommand(program: Command, host: Host): void {
  program
    .command('export')
    .description('write a session as a transcript or a document')
    .argument('[id]', 'a session id, a unique start of one, or the path of a log')
    .addOption(
      new Option('-f, --format <format>', 'by default from the name of the file, else md').choices(EXPORT_FORMAT_NAMES),
    )
    .addOption(new Option('--since-compaction', 'only what Claude still had').conflicts(['turns', 'last']))
    .addOption(new Option('--turns <A..B>', 'only these turns').argParser(turnRange).conflicts('last'))
    .option('--last <N>', 'only the last turns', positiveInteger)
    .option('-o, --output <file>', 'where to write; with --all, a folder')
    .option('--redact', 'mask secrets')
    .option('--all', 'every session, one file each')
    .option('--project <folder>', 'with --all: only the sessions of this project')
    .action((id: string | undefined, options: Options) => {
      const { output, all } = options;
      const format = options.format ?? ((all ? undefined : formatOfFile(output)) || 'md');
      const scope = scopeOf(options);
      if (Boolean(id) === Boolean(all)) throw new AppError('usage', 'Give either a session id or --all.');
      if (output === '') throw new AppError('usage', '-o needs a name.');
      if (options.project && !all) throw new AppError('usage', '--project goes with --all.');
      if (format === 'raw' && (options.redact || scope.type !== 'all')) {
        throw new AppError('usage', 'The raw thread is always whole and unredacted.');
      }
      return withCore(host, async (core) => {
        const { readSettings } = await import('../../main/db/queries-settings');
        const redact = format !== 'raw' && (options.redact ?? readSettings(core.store).redactLocalExports);
        const settings = { format, scope, redact };
        if (id) return exportOne(core, id, settings, output);
        if (!output) throw new AppError('usage', '--all needs a folder: add -o DIR.');
        return exportAll(core, settings, resolve(output), options.project && resolve(options.project));
      });
    });
}

async function exportOne(
  archive: Core,
  id: string,
  settings: ExportSettings,
  output: string | undefined,
): Promise<void> {
  const { getFacts } = await import('../../main/db/queries-sessions');
  const { core, session } = await syncSession(archive, id);
  const request = { ...settings, id: session.id };
  const { unreadableLines } = getFacts(core.store, session.fileId);
  if (settings.format !== 'raw' && unreadableLines > 0) {
    warn(`${pluralize(unreadableLines, 'line')} of the log could not be read. --format raw has every line.`);
  }
  const isPrinted = output === '-' || (output === undefined && EXPORT_FORMATS[settings.format].isText);
  if (isPrinted) return remarkOn(request, await printFile(core, request));

  const { resolveDestination } = await import('../../main/export/destination');
  const path = resolveDestination(output ?? '.', session, settings);
  const outcome = await withProgress('Writing', (onProgress) =>
    core.tasks.run('saveExport', { ...request, path }, { onProgress }),
  );
  print(path);
  note(outcome.size ? formatSizeLine(outcome.size) : `${formatBytes(outcome.byteLength)}, unredacted`);
  remarkOn(request, outcome);
}

async function printFile(core: Core, request: FileRequest) {
  const file = await core.tasks.runHere('buildFile', request);
  for await (const chunk of file.chunks) {
    // A pipe gets the exact text; a terminal would obey the escape codes in it.
    const piece = process.stdout.isTTY ? cleanText(Buffer.from(chunk).toString()) : chunk;
    if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
  }
  return file.outcome();
}

function remarkOn(
  { scope, redact }: ExportSettings,
  outcome: Pick<ExportOutcome, 'maskedSecrets'> & { hadCompaction: boolean },
) {
  if (scope.type === 'since-compaction' && !outcome.hadCompaction) note('No compaction yet — exported entire thread.');
  if (redact) note(`${pluralize(outcome.maskedSecrets, 'secret')} masked.`);
}

async function exportAll(
  core: Core,
  settings: ExportSettings,
  folder: string,
  project: string | undefined,
): Promise<void> {
  const { listSessions } = await import('../../main/db/queries-sessions');
  const { isWithinProject } = await import('../../main/ingest/project-paths');
  await syncFirst(core, { type: 'all' });
  const ids = listSessions(core.store)
    .filter(
      (session) => !project || isWithinProject(session.projectPath, project) || session.repositoryPath === project,
    )
    .map((session) => session.id);
  const input = { ...settings, ids, folder };
  const { written, failures } = await withProgress('Exporting', (onProgress) =>
    core.tasks.run('exportToFolder', input, { onProgress }),
  );
  for (const { title, message } of failures) warn(`${title}: ${message}`);
  print(`Wrote ${pluralize(written, 'session')} to ${folder}`);
  if (failures.length > 0) process.exitCode = 1;
}

function scopeOf({ sinceCompaction, turns, last }: Options): ExportScope {
  if (turns) return { type: 'turns', ...turns };
  return last ? { type: 'last', count: last } : { type: sinceCompaction ? 'since-compaction' : 'all' };
}

/** Only where Markdown under that name would be a broken file. */
function formatOfFile(name: string | undefined): ExportFormat | undefined {
  return (['docx', 'pdf', 'html', 'json'] as const).find((format) => name?.toLowerCase().endsWith(`.${format}`));
}
