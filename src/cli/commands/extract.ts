import { relative } from 'node:path';
import type { Command } from 'commander';
import type { Host } from '../../main/host';
import type { OpenLogs } from '../../main/transcripts/open-logs';
import type { ExtractReport } from '../../shared/channels/transcripts';
import { AppError } from '../../shared/errors';
import { oneLine } from '../../shared/format-values';
import { describeMasking, listRemarks } from '../../shared/transcript-reports';
import { print, printJson, warn, withProgress } from '../output';
import { addProjectOptions, chooseProject, type ProjectOptions } from '../project-options';
import { syncFirst, withCore } from '../with-core';

interface ExtractOptions extends ProjectOptions {
  out?: string;
  keepTools?: true;
  keepThinking?: true;
  commits?: boolean;
  redact?: boolean;
  rewrite?: true;
  dryRun?: true;
}

/** More names than this are only counted, unless the run is dry. */
const MAX_NAMES_SHOWN = 20;

export function addExtractCommand(program: Command, host: Host): void {
  addProjectOptions(program.command('extract').description("write this project's transcripts as Markdown, to commit"))
    .option('--out <path>', 'write to this folder, relative to the project root')
    .option('--keep-tools', 'keep tool calls and their results')
    .option('--keep-thinking', 'keep thinking')
    .option('--commits', 'list the git commits authored during each session')
    .option('--no-commits', 'do not list them, whatever the config says')
    .option('--redact', 'mask secrets, also in a project that Settings exempts')
    .option('--no-redact', 'write secrets as they are')
    .option('--rewrite', 'also write anew the transcripts that cctx wrote')
    .option('--dry-run', 'report what would change, and change nothing in the project')
    .action((options: ExtractOptions) => runExtract(host, options));
}

async function runExtract(host: Host, options: ExtractOptions): Promise<void> {
  const project = await chooseProject(options);
  if (!project) {
    const advice = "Run `omniscio init` in the project's root, or pass --project <path>.";
    throw new AppError('usage', `There is no .claude-export.yaml in ${process.cwd()} or above it. ${advice}`);
  }
  const { config } = project;
  if (options.keepTools) config.tools = 'keep';
  if (options.keepThinking) config.thinking = 'keep';
  config.commits = options.commits ?? config.commits;

  const { extract } = await import('../../main/transcripts/extract');
  const request = { ...options, project, isDryRun: options.dryRun, currentSessionId: host.env.CLAUDE_CODE_SESSION_ID };
  const interrupt = new AbortController();
  const syncLogs = async ({ core, scope }: OpenLogs) => {
    if ((await syncFirst(core, scope)).problems.length > 0) process.exitCode = 1;
    // From here on Ctrl-C lets the file in hand be finished, so that no temporary one is left in the project.
    process.once('SIGINT', () => interrupt.abort());
  };
  const report = await withCore(host, (core) =>
    withProgress('Writing transcripts', (onProgress) =>
      extract(core, request, syncLogs, { onProgress, signal: interrupt.signal }),
    ),
  );
  for (const problem of report.problems) warn(problem);
  if (report.problems.length > 0) process.exitCode = 1;
  if (options.json) printJson(report);
  else print(formatReport(report));
}

function formatReport(report: ExtractReport): string {
  const { root, outDir, sessions, written, unchanged, turns, dryRun, filesWritten } = report;
  return [
    ...(dryRun ? ['dry run: nothing written. A real run would do this:'] : []),
    `project root: ${root}`,
    `output: ${relative(root, outDir) || '.'}`,
    `sessions: ${sessions}, written: ${written}, unchanged: ${unchanged}, turns: ${turns}`,
    describeMasking(report),
    ...(dryRun || written <= MAX_NAMES_SHOWN ? filesWritten.map((name) => `file written: ${name}`) : []),
    ...report.imagesWritten.map((name) => `image written: ${name}`),
    ...report.skipped.map(({ id, title, reason }) => `skipped (${reason}): ${title} [${id.slice(0, 8)}]`),
    ...listRemarks(report),
  ]
    .map(oneLine)
    .join('\n');
}
