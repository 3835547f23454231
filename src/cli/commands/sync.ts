import type { Command } from 'commander';
import type { Host } from '../../main/host';
import { formatBytes, pluralize } from '../../shared/format-values';
import { print, printJson, warn } from '../output';
import { syncFirst, withCore } from '../with-core';

export function addSyncCommand(program: Command, host: Host): void {
  program
    .command('sync')
    .description('archive and index new and changed logs')
    .option('--rebuild', 'derive everything again from the archive')
    .option('--json', 'print the report as JSON')
    .action((options: { rebuild?: true; json?: true }) =>
      withCore(host, async (core) => {
        const { resetDerivedLayer } = await import('../../main/db/derived-schema');
        const { countSessions } = await import('../../main/db/queries-sessions');
        const { readArchiveStatus } = await import('../../main/archive/status');
        if (options.rebuild) resetDerivedLayer(core.store);
        const { files, bytes, problems } = await syncFirst(core, { type: 'all' });
        const { storeBytes, archivedBytes, logFolders } = readArchiveStatus(core);
        const sessions = countSessions(core.store);
        for (const { path } of logFolders.filter(({ exists }) => !exists)) warn(`There is no log folder at ${path}.`);
        if (problems.length > 0) process.exitCode = 1;
        if (options.json) return printJson({ sessions, files, bytes, archivedBytes, storeBytes, problems });
        print(files === 0 ? 'Already up to date.' : `Read ${pluralize(files, 'file')} (${formatBytes(bytes)}).`);
        print(
          `${pluralize(sessions, 'session')}: ${formatBytes(archivedBytes)} of logs in ${formatBytes(storeBytes)}.`,
        );
      }),
    );
}
