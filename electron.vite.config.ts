import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { pdfFonts } from './scripts/copy-fonts';

/** Each bundle ships with the licences of the packages inside it. */
const license = { fileName: 'THIRD-PARTY-LICENSES.md' };

/** electron-vite declares `__dirname` in each chunk that mentions it, and `open` has declared it already. */
const renameOwnDirname: Plugin = {
  name: 'rename-own-dirname',
  transform: { filter: { id: /node_modules\/open\// }, handler: (code) => code.replaceAll('__dirname', 'ownFolder') },
};

/** `npm link` sets this mode only once, and each build writes the file anew. */
const executableCommand: Plugin = {
  name: 'executable-command',
  writeBundle: ({ dir = 'out/main' }) => chmodSync(join(dir, 'cli.js'), 0o755),
};

/**
 * Node takes longer to find a small module than to compile it, so what most commands load together is one file.
 * `host.ts` stays out: the library shares these files, and env-paths reads the home folder as it loads.
 */
const COMMON_CHUNKS = [
  {
    name: 'basics',
    test: /src[\\/](?:main[\\/]failures|shared[\\/](?:clean-text|token-estimate|export-formats))\.ts/,
    priority: 2,
  },
  {
    name: 'store',
    test: /src[\\/]main[\\/](?:db[\\/](?:store|queries-(?:sessions|messages|transcripts))|core\.ts|ingest[\\/](?:sync|plan-sync|finish-sync))/,
    priority: 1,
  },
];

export default defineConfig({
  main: {
    plugins: [pdfFonts(), renameOwnDirname, executableCommand],
    build: {
      // The command line and the workers run on plain Node as well as inside Electron.
      target: 'node20',
      minify: true,
      license,
      reportCompressedSize: false,
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/cli/index.ts',
          library: 'src/library/index.ts',
          'hook-worker': 'src/main/hooks/worker.ts',
          worker: 'src/main/tasks/worker.ts',
        },
        // The common chunks take in some modules that are imported on demand, on purpose.
        checks: { ineffectiveDynamicImport: false },
        preserveEntrySignatures: 'allow-extension',
        output: {
          format: 'es',
          entryFileNames: '[name].js',
          chunkFileNames: 'chunks/[name]-[hash].js',
          codeSplitting: { groups: COMMON_CHUNKS },
        },
      },
    },
  },
  preload: {
    // A sandboxed preload script cannot be an ES module.
    build: { rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } } },
  },
  renderer: {
    plugins: [react()],
    build: {
      // The same pages serve phones and other browsers. These are the first that know `light-dark()`.
      cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
      chunkSizeWarningLimit: 700,
      minify: true,
      license,
      reportCompressedSize: false,
    },
  },
});
