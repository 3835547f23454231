// Node 20 needs an SQLite driver of its own, whose installer wants a binary from GitHub or headers from nodejs.org.
// Where only a package registry can be reached, this builds it against the headers that came with Node.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const DRIVER = 'better-sqlite3-node20';
const nodeFolder = join(process.execPath, '..', '..');
const searched = createRequire(import.meta.url).resolve.paths(DRIVER);
const isBuilt = searched.some((folder) => existsSync(join(folder, DRIVER, 'build', 'Release', 'better_sqlite3.node')));
// In an installed package, npm has yet to clear away the folder of the failed attempt.
const target = join(existsSync('src') ? '.' : 'out', 'node_modules', DRIVER);

if (Number(process.versions.napi) < 10 && !isBuilt && existsSync(join(nodeFolder, 'include', 'node', 'node.h'))) {
  // Apart from the package, since npm is still at work there.
  const scratch = mkdtempSync(join(tmpdir(), 'omniscio-sqlite-'));
  const version = JSON.parse(readFileSync('package.json', 'utf8')).optionalDependencies[DRIVER];
  writeFileSync(join(scratch, 'package.json'), JSON.stringify({ dependencies: { [DRIVER]: version } }));
  const flags = ['--global=false', '--location=project', `--prefix=${scratch}`, '--install-strategy=nested'];
  const env = { ...process.env, npm_config_nodedir: nodeFolder };
  // If this fails too, the first command says what is missing.
  if (spawnSync('npm', ['install', ...flags], { cwd: scratch, env, stdio: 'inherit' }).status === 0) {
    cpSync(join(scratch, 'node_modules', DRIVER), target, {
      recursive: true,
      verbatimSymlinks: true,
    });
  }
  rmSync(scratch, { recursive: true, force: true });
}
