import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import { medians, omniscio, run, scratchFor, timed } from '../support/measure.js';
import { heading, row } from '../support/report.js';

const own = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The desktop's channels, with each value cloned as Electron's IPC does. The window and the dialogs are not in it. */
export async function benchIpc({ work, runs, corpora }) {
  const desktop = await loadDesktopCore();
  const long = await corpora.longSession();
  const inputs = [
    ['one session of 100 MB', long.claude, long.id],
    ['a short session in 10 MB of history', (await corpora.history(10)).claude],
  ];
  for (const [name, claude, knownId] of inputs) {
    const scratch = scratchFor(work, claude);
    const id = knownId ?? JSON.parse(run(omniscio('list', '--all', '--json'), scratch).stdout)[0].id;
    const { call, close } = desktop.startDesktopCore(own('../../out'), scratch.env, join(scratch.root, 'saved'));
    await call('SYNC_NOW', {});
    heading(`IPC, ${name}`);
    for (const [channel, input = {}] of [
      ['SESSION_OPEN'],
      ['SESSION_MESSAGES', { from: 0, to: 200 }],
      ['SESSION_OUTLINE'],
      ['SESSION_FIND', { query: 'test' }],
      ['SESSION_USAGE'],
      ['SESSION_EXPORT_TOKEN_PREVIEW'],
      ['SESSION_COPY_MARKDOWN'],
      ...['md', 'docx', 'pdf', 'raw'].map((format) => ['SESSION_EXPORT_MARKDOWN', { format }]),
    ]) {
      const [result] = await medians(runs, () => timed(() => call(channel, { id, ...input })));
      row(`\`${channel}\` ${input.format ?? ''}`.trim(), result);
    }
    await close();
    scratch.dispose();
  }
}

/** Built among the dependencies, where the native modules can be found. */
async function loadDesktopCore() {
  const outDir = own('../../node_modules/.cache/omniscio-bench');
  await build({
    configFile: false,
    logLevel: 'error',
    build: {
      ssr: own('../support/desktop-core.ts'),
      outDir,
      rolldownOptions: { output: { entryFileNames: 'core.mjs', chunkFileNames: '[name].mjs' } },
    },
  });
  return import(pathToFileURL(join(outDir, 'core.mjs')).href);
}
