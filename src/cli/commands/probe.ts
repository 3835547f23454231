import type { Command } from 'commander';
import type { Host } from '../../main/host';
import { formatCount } from '../../shared/format-values';
import { describeProbe, describeUnhandled, probeGroupsOf } from '../../shared/transcript-reports';
import { formatTable, print, printJson, withProgress } from '../output';
import { addProjectOptions, chooseProject, withSyncedLogs, type ProjectOptions } from '../project-options';

export function addProbeCommand(program: Command, host: Host): void {
  addProjectOptions(program.command('probe').description('count the types in the logs, and name those not handled'))
    .option('--all', "probe every project's logs")
    .action((options: ProjectOptions) => runProbe(host, options));
}

async function runProbe(host: Host, options: ProjectOptions): Promise<void> {
  const project = await chooseProject(options);
  const { probe } = await import('../../main/transcripts/probe');
  const report = await withSyncedLogs(host, { ...options, project }, (core) =>
    withProgress('Counting', (onProgress) => probe(core, project?.folders ?? null, { onProgress })),
  );
  if (options.json) return printJson(report);

  const groups = probeGroupsOf(report).map(({ title, counts, unhandled }) => {
    const rows = Object.entries(counts).map(([name, count]) => [
      '',
      formatCount(count),
      name,
      unhandled.includes(name) ? 'unhandled' : '',
    ]);
    return `${title}\n${formatTable(rows, [1])}`;
  });
  if (project) print(`project root: ${project.root}`);
  print([describeProbe(report), ...groups, describeUnhandled(report)].join('\n\n'));
}
