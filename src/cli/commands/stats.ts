import type { Command } from 'commander';
import type { Host } from '../../main/host';
import { formatCost, formatCount, pluralize } from '../../shared/format-values';
import type { UsageBucket } from '../../shared/model/usage';
import { formatTable, print, printJson } from '../output';
import { syncFirst, withCore } from '../with-core';

const COLUMNS = ['Sessions', 'Messages', 'Input', 'Output', 'Cache read', 'Cache write'];

export function addStatsCommand(program: Command, host: Host): void {
  program
    .command('stats')
    .description('show activity and tokens by day, project and model')
    .option('--json', 'print them as JSON')
    .action((options: { json?: true }) =>
      withCore(host, async (core) => {
        await syncFirst(core, { type: 'all' });
        const usage = await core.tasks.run('readOverallUsage', null);
        if (options.json) return printJson(usage);
        const tables = {
          Day: usage.byDay,
          Project: usage.byProject,
          Model: usage.byModel,
          '': [{ ...usage, key: 'Total' }],
        };
        for (const [heading, buckets] of Object.entries(tables)) {
          print(`${formatTable([[...COLUMNS, heading], ...buckets.map(toRow)], [...COLUMNS.keys()])}\n`);
        }
        const cost = usage.costUsd === null ? 'No log records a cost.' : `Recorded cost: ${formatCost(usage.costUsd)}.`;
        print(`${pluralize(usage.sessions, 'session')}. ${cost}`);
      }),
    );
}

function toRow({ key, sessions, messages, tokens }: UsageBucket): string[] {
  return [
    ...[sessions, messages, tokens.input, tokens.output, tokens.cacheRead, tokens.cacheWrite].map(formatCount),
    key,
  ];
}
