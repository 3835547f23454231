import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { LogBuilder } from '../support/log-builder';
import type { Sandbox } from '../support/sandbox';
import { syncAll, transcriptOf } from '../support/stores';
import { testCore, testSandbox } from '../support/test-core';

const log = new LogBuilder().exchange('One', 'Alpha');
const note = `${log.id}/note.txt`;

function writeVersion(sandbox: Sandbox, word: string, time: number) {
  utimesSync(sandbox.write(sandbox.logPath(log), log.text().replace('Alpha', word)), time, time);
  utimesSync(sandbox.write(sandbox.logPath(log, note), word), time, time);
}

async function expectVersion(sandbox: Sandbox, core, word: string) {
  expect(await transcriptOf(core, log.id)).toContain(word);
  rmSync(dirname(sandbox.logPath(log)), { recursive: true });
  await core.tasks.run('restoreSession', { id: log.id, to: undefined });
  expect(readFileSync(sandbox.logPath(log, note), 'utf8')).toBe(word);
}

test('an old backup does not bring back what was edited since', async () => {
  const [old, fresh] = [testSandbox(), testSandbox()];
  const [oldCore, core] = [testCore(old), testCore(fresh)];
  writeVersion(old, 'Alpha', 1000);
  writeVersion(fresh, 'Omega', 2000);
  for (const each of [oldCore, core]) await syncAll(each);
  const path = join(old.root, 'backup.db');
  await oldCore.tasks.run('backUpStore', { path });
  await core.tasks.run('importStore', { path });
  await expectVersion(fresh, core, 'Omega');
});

test('a file that is changed back is the current copy again', async () => {
  const sandbox = testSandbox();
  const core = testCore(sandbox);
  for (const [index, word] of ['Alpha', 'Omega', 'Alpha'].entries()) {
    writeVersion(sandbox, word, 1000 + index);
    await syncAll(core);
  }
  await expectVersion(sandbox, core, 'Alpha');
});

test('restoring a log that has moved leaves no second one in its old folder', async () => {
  const sandbox = testSandbox();
  const core = testCore(sandbox);
  const path = sandbox.writeLog(log);
  await syncAll(core);
  const moved = join(dirname(dirname(path)), '-work-moved', `${log.id}.jsonl`);
  mkdirSync(dirname(moved));
  renameSync(path, moved);
  await syncAll(core);
  const outcome = await core.tasks.run('restoreSession', { id: log.id, to: undefined });
  expect(outcome).toMatchObject({ path: moved, wasAlreadyThere: true });
  expect(existsSync(path)).toBe(false);
});
