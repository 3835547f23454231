import { execSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser } from '../../scripts/find-browser.js';

const PACKAGES = ['@alexgsdev/claude-code-transcript-export@0.1.9', 'ccusage@20.0.24', 'claude-run@0.3.0'];

/** Each peer is a function from arguments to a command, or to null where it is not installed. */
export function installPeers(work) {
  const modules = join(work, 'node_modules');
  if (!existsSync(modules)) {
    execSync(`npm install --prefix . --ignore-scripts --silent ${PACKAGES.join(' ')}`, { cwd: work });
  }
  const node =
    (script, ...flags) =>
    (...args) => [process.execPath, ...flags, join(modules, script), ...args];
  const system =
    (name) =>
    (...args) =>
      name && !spawnSync(name, ['--version']).error ? [name, ...args] : null;
  return {
    cctx: node('.bin/cctx'),
    ccusage: node('ccusage/src/cli.js'),
    claudeRun: node('claude-run/dist/index.js', '--import', new URL('loopback-only.js', import.meta.url).href),
    ripgrep: system('rg'),
    pandoc: system('pandoc'),
    chromium: system(findBrowser()),
  };
}
