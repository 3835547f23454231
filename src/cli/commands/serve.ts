import { once } from 'node:events';
import { InvalidArgumentError, type Command } from 'commander';
import type { Host } from '../../main/host';
import { note, print } from '../output';
import { withCore } from '../with-core';

export interface ServeOptions {
  port?: number;
  lan?: true;
  open: boolean;
}

export function addServeCommand(program: Command, host: Host): void {
  program
    .command('serve')
    .description('serve the app to a browser on this machine, and print an address that logs in')
    .option('--port <number>', 'the port to listen on; 0 picks a free one', portNumber)
    .option('--lan', 'for this run, also let paired phones in over the network, and print a pairing code')
    .option('--no-open', 'do not open the browser')
    .action((options: ServeOptions) => serve(host, options, watchForStop()));
}

export function serve(host: Host, options: ServeOptions, stop: AbortSignal): Promise<void> {
  return withCore(
    host,
    async (core) => {
      const { startApp } = await import('../../main/ipc');
      const { serveLocally } = await import('../../main/web/local-server');
      const dispatch = startApp(core);
      const { address, oneTimeAddress } = await serveLocally(core, dispatch, options.port);
      note('Omniscio is running. Open this address, and press Ctrl-C to stop:');
      print(address);
      if (options.lan) await (await import('../offer-pairing')).offerPairing(dispatch);
      if (options.open) await host.openInBrowser(oneTimeAddress).catch(() => note('No browser could be opened.'));
      if (!stop.aborted) await once(stop, 'abort');
    },
    'workers',
  );
}

/** Aborts on Ctrl-C, on SIGTERM or when the terminal closes, so that the store can be closed in good order. */
export function watchForStop(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  return controller.signal;
}

function portNumber(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65_535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(value);
}
