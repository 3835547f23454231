import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { ToolPrinter } from '../../src/main/formats/txt/tools';
import { sync } from '../../src/main/ingest/sync';
import { githubToken } from '../redaction/secrets';
import { testCore } from '../support/test-core';
import { hookScene } from './support';

function snapshotScene() {
  const scene = hookScene();
  const core = testCore(scene.sandbox);
  const at = new Date(2026, 2, 20, 14, 5, 9).getTime();
  const save = async (redact = true) => {
    await sync(core, { type: 'logs', paths: [scene.sandbox.writeLog(scene.log)] });
    const snapshot = await core.tasks.run('saveSnapshot', { id: scene.log.id, projectPath: scene.project, at, redact });
    return snapshot?.path ?? '';
  };
  return { ...scene, core, save };
}

it('numbers snapshots of the same second and overwrites none', async () => {
  const { sandbox, folder, save } = snapshotScene();
  const first = sandbox.write(join(folder, '2026-03-20-140509.txt'), 'mine');
  expect([basename(await save()), basename(await save())]).toEqual([
    '2026-03-20-140509-2.txt',
    '2026-03-20-140509-3.txt',
  ]);
  expect(readFileSync(first, 'utf8')).toBe('mine');
});

it('keeps the folder out of git, also one that another tool made', async () => {
  const { sandbox, project, folder, save } = snapshotScene();
  const git = (...args: string[]) => execFileSync('git', args, { cwd: project, encoding: 'utf8' });
  git('init', '-q');
  sandbox.write(join(folder, 'older.txt'), 'older');
  await save();
  expect(git('status', '--porcelain')).toBe('');
});

it('leaves the ignore file away once the user has removed it', async () => {
  const { folder, save } = snapshotScene();
  await save();
  rmSync(join(folder, '.gitignore'));
  await save();
  expect(existsSync(join(folder, '.gitignore'))).toBe(false);
  rmSync(folder, { recursive: true });
  await save();
  expect(existsSync(join(folder, '.gitignore'))).toBe(true);
});

it.each(['.claude', '.claude/chat-exports'])('does not follow %s out of the project', async (name) => {
  const { sandbox, project, save } = snapshotScene();
  const outside = join(sandbox.root, 'outside');
  for (const path of [outside, dirname(join(project, name))]) mkdirSync(path, { recursive: true });
  symlinkSync(outside, join(project, name), 'junction');
  await expect(save()).rejects.toThrow('is a link');
  expect(readdirSync(outside)).toEqual([]);
});

describe("a long session's next snapshot", () => {
  async function longScene() {
    const scene = snapshotScene();
    const { core, log, save } = scene;
    log.tool('Bash', { command: 'env' }, githubToken()).call('slow', 'Bash', { command: 'sleep 9' });
    const earlyTip = log.assistant('Started.').tip;
    for (let turn = 0; turn < 200; turn++) {
      log
        .user(`第${turn}問 🛒`)
        .tool('Bash', { command: 'ls' }, 'a'.repeat(200 * turn))
        .assistant('Yes.');
    }
    const first = await save();
    const expectSameAsExport = async (redact = true) => {
      const text = readFileSync(await save(redact), 'utf8');
      const file = await core.tasks.run('buildFile', { id: log.id, format: 'txt', scope: { type: 'all' }, redact });
      expect(text).toBe([...(file.chunks as Iterable<string>)].join(''));
    };
    return { ...scene, first, earlyTip, expectSameAsExport };
  }

  it('prints only what is new, and equals a fresh export', async () => {
    const { log, save, expectSameAsExport } = await longScene();
    log.user('More', { gitBranch: 'a-longer-name' }).tool('Bash', { command: 'pwd' }, githubToken('b'));
    const printed = vi.spyOn(ToolPrinter.prototype, 'call');
    await save();
    expect(printed).toHaveBeenCalledTimes(2);
    printed.mockRestore();
    log.exchange('Again', 'Done.');
    await expectSameAsExport();
  });

  it.each(['a rewind', 'a late result', 'an edit of the last one', 'a change of masking'])(
    'is right after %s',
    async (change) => {
      const { log, first, earlyTip, expectSameAsExport } = await longScene();
      if (change === 'a rewind') log.user('Instead', { parentUuid: earlyTip }).assistant('Fine.');
      if (change === 'a late result') log.result('slow', 'woke up');
      if (change === 'an edit of the last one') {
        writeFileSync(first, readFileSync(first, 'utf8').replace('Yes.', 'No!!'));
      }
      await expectSameAsExport(change !== 'a change of masking');
    },
  );
});
