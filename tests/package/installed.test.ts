import { execFileSync } from 'node:child_process';
import { accessSync, constants, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { installCopy } from '../support/installed-copy';
import { BUILD_FOLDER } from '../support/sandbox';
import { testSandbox } from '../support/test-core';

test('every lazily loaded chunk loads with only the run-time dependencies, and without Electron', () => {
  const sandbox = testSandbox();
  const folder = join(installCopy(sandbox), 'out', 'main', 'chunks');
  const chunks = readdirSync(folder).filter((name) => name.endsWith('.js'));
  const imports = chunks.map((name) => `import ${JSON.stringify(pathToFileURL(join(folder, name)))};`);
  const input = `${imports.join('\n')}\nprocess.stdout.write('loaded');`;
  expect(chunks).not.toEqual([]);
  expect(execFileSync(process.execPath, ['--input-type=module'], { input, env: sandbox.env }).toString()).toBe(
    'loaded',
  );
});

test.each([
  ['main', ['commander', 'hono', 'pdfkit']],
  ['renderer', ['react', '@fontsource-variable/inter']],
])('the %s bundle ships with the licences of the packages inside it', (bundle, packages) => {
  const licences = readFileSync(join(BUILD_FOLDER, bundle, 'THIRD-PARTY-LICENSES.md'), 'utf8');
  for (const name of packages) expect(licences).toContain(`## ${name} - `);
});

test('a linked command can still be run after a build', () => {
  expect(() => accessSync(join(BUILD_FOLDER, 'main', 'cli.js'), constants.X_OK)).not.toThrow();
});

test('the lock file names no registry', () => {
  expect(readFileSync(join(BUILD_FOLDER, '..', 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});
