import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../out/main/cli.js', import.meta.url));
export const omniscio = (...args) => [process.execPath, CLI, ...args];

/** The system's own `time` reports any program's peak memory. Without it, memory is left out. */
const TIME = existsSync('/usr/bin/time') ? ['/usr/bin/time', process.platform === 'darwin' ? '-l' : '-v'] : [];

/** A scratch home and an empty store for some logs. */
export function scratchFor(work, claudeFolder) {
  const root = mkdtempSync(join(work, 'run-'));
  const data = join(root, 'data');
  mkdirSync(join(root, 'home'));
  const home = { HOME: join(root, 'home'), USERPROFILE: join(root, 'home') };
  const env = { ...process.env, ...home, CLAUDE_CONFIG_DIR: claudeFolder, OMNISCIO_HOME: data };
  // Where it is set, every start of Node, ours and the peers', spends 45 ms on certificates.
  delete env.NODE_EXTRA_CA_CERTS;
  return { root, data, env, cwd: root, dispose: () => remove(root) };
}

export function remove(...paths) {
  for (const path of paths) rmSync(path, { recursive: true, force: true });
}

/** Runs a program to its end. Null stands for a peer that is not installed. */
export function run(command, { env, cwd, input }) {
  if (!command) return null;
  const [program, ...args] = [...TIME, ...command];
  const startedAt = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, {
    env,
    cwd,
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const ms = performance.now() - startedAt;
  if (status !== 0) throw new Error(`${command.join(' ')} failed:\n${stderr}`);
  const [, kilobytes, bytes] = /resident set size \(kbytes\): (\d+)|(\d+) +maximum resident/.exec(stderr) ?? [];
  return { ms, mb: kilobytes ? kilobytes / 1024 : bytes / 2 ** 20, stdout };
}

export async function timed(work) {
  const startedAt = performance.now();
  await work();
  return { ms: performance.now() - startedAt };
}

export function percentile(results, share) {
  return results.toSorted((a, b) => a?.ms - b?.ms)[Math.ceil(results.length * share) - 1];
}

/** The median of each side. The sides take turns, so that a busy spell of the machine hits them all. */
export async function medians(runs, ...sides) {
  const results = sides.map(() => []);
  for (let round = 0; round < runs; round++) {
    for (const [index, side] of sides.entries()) results[index].push(await side());
  }
  return results.map((each) => percentile(each, 0.5));
}

/** Starts a server, and resolves with the first address that it prints. */
export async function startServer([program, ...args], { env }) {
  const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(child, 'exit');
  const endWithUs = () => child.kill();
  process.once('exit', endWithUs);
  void exited.then(() => process.off('exit', endWithUs));
  const address = await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => /http:\S+/.test(text) && resolve(/http:\S+/.exec(text)[0]));
    child.on('exit', () => reject(new Error(`${args.join(' ')} ended before it listened.`)));
  });
  return { address, stop: (signal) => child.kill(signal) && exited };
}
