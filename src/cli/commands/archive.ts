import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Core } from '../../main/core';
import type { Host } from '../../main/host';
import { AppError } from '../../shared/errors';
import { formatBytes, pluralize } from '../../shared/format-values';
import { note, print, printJson, withProgress } from '../output';
import { syncFirst, syncSession, withCore } from '../with-core';

const ID = 'a session id, a unique start of one, or the path of a log';
const JSON_HELP = 'print the outcome as JSON';

export function addArchiveCommands(program: Command, host: Host): void {
  program
    .command('restore')
    .description('put a log back, so that `claude --resume` finds it')
    .argument('<id>', ID)
    .option('--to <folder>', 'the folder that the project has moved to')
    .option('--json', JSON_HELP)
    .action((id: string, { to, json }: { to?: string; json?: true }) =>
      withCore(host, async (core) => {
        const outcome = await core.tasks.run('restoreSession', {
          id: await archivedId(core, id),
          to: to && resolve(to),
        });
        await syncFirst(core, { type: 'logs', paths: [outcome.path] });
        if (json) return printJson(outcome);
        note(`${outcome.wasAlreadyThere ? 'Already there' : 'Restored'}: ${outcome.path}\nTo carry on with it:`);
        print(outcome.resumeCommand);
      }),
    );

  program
    .command('forget')
    .description("erase Omniscio's copy of a session for good")
    .argument('<id>', ID)
    .option('--json', JSON_HELP)
    .action((id: string, { json }: { json?: true }) =>
      withCore(host, async (core) => {
        // Its forks can only be named once they are in the store.
        await syncFirst(core, { type: 'all' });
        const { sessionId, holders } = await core.tasks.run('forgetSession', { id: await archivedId(core, id) });
        if (json) return printJson({ id: sessionId, stillHeldBy: holders });
        print(`Forgot ${sessionId}. It will not be archived again.`);
        if (holders.length > 0) {
          print(`Its text is still in:${holders.map(({ description }) => `\n  ${description}`).join('')}`);
        }
      }),
    );

  program
    .command('backup')
    .description('write a consistent copy of the store')
    .argument('<file>')
    .option('--json', JSON_HELP)
    .action((file: string, { json }: { json?: true }) =>
      withCore(host, async (core) => {
        await syncFirst(core, { type: 'all' });
        const path = resolve(file);
        const bytes = await core.tasks.run('backUpStore', { path });
        return json ? printJson({ path, bytes }) : print(`Wrote ${path} (${formatBytes(bytes)}).`);
      }),
    );

  program
    .command('import')
    .description('merge a backup into the store')
    .argument('<file>')
    .option('--json', JSON_HELP)
    .action((file: string, { json }: { json?: true }) =>
      withCore(host, async (core) => {
        const input = { path: resolve(file) };
        const sessions = await withProgress('Importing', (onProgress) =>
          core.tasks.run('importStore', input, { onProgress }),
        );
        return json ? printJson({ sessions }) : print(`Added to or brought in ${pluralize(sessions, 'session')}.`);
      }),
    );
}

async function archivedId(core: Core, id: string): Promise<string> {
  const resolved = await syncSession(core, id);
  if (resolved.core !== core) throw new AppError('not-found', `${id} is not in the archive.`);
  return resolved.session.id;
}
