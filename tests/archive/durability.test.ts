import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Store } from '../../src/main/db/store';
import { toAppError } from '../../src/main/failures';
import { listRuns } from '../../src/main/hooks/journal';
import { eventually } from '../hooks/support';
import { LogBuilder } from '../support/log-builder';
import type { Sandbox } from '../support/sandbox';
import { contentsOf, syncAll, transcriptOf } from '../support/stores';
import { testApp, testCore, testSandbox } from '../support/test-core';

function busyLog(exchanges: number): LogBuilder {
  const log = new LogBuilder();
  for (let turn = 0; turn < exchanges; turn++) {
    const output = createHash('shake256', { outputLength: 15_000 }).update(`${log.id}${turn}`).digest('hex');
    log
      .user(`Prompt ${turn}`)
      .tool('Bash', { command: `step ${turn}` }, output)
      .assistant(`Reply ${turn}`);
  }
  return log;
}

const digestOf = async (sandbox: Sandbox) => {
  const core = testCore(sandbox);
  expect(core.store.db.pragma('integrity_check', { simple: true })).toBe('ok');
  const { files, usage, ...rest } = await contentsOf(core);
  await core.close();
  return {
    ...rest,
    tokens: usage.tokens,
    files: files.map((file) => createHash('sha1').update(JSON.stringify(file)).digest('hex')),
  };
};

/** What one undisturbed sync makes of the same logs. */
async function cleanDigestOf(sandbox: Sandbox) {
  const clean = testSandbox();
  clean.env.CLAUDE_CONFIG_DIR = sandbox.claude;
  const startedAt = performance.now();
  expect((await clean.run(['sync'])).code).toBe(0);
  return { duration: performance.now() - startedAt, digest: await digestOf(clean) };
}

test('nothing is lost or doubled by kill -9 at random points of a sync', { timeout: 180_000 }, async () => {
  const sandbox = testSandbox();
  for (const exchanges of [700, ...Array(12).fill(40)]) sandbox.writeLog(busyLog(exchanges));
  const { duration, digest } = await cleanDigestOf(sandbox);
  for (const shares of fc.sample(fc.array(fc.integer({ min: 10, max: 80 }), { minLength: 3, maxLength: 3 }), {
    seed: 5,
    numRuns: 3,
  })) {
    rmSync(sandbox.data, { recursive: true, force: true });
    for (const share of shares) {
      const child = sandbox.spawn(['sync'], { stdio: 'ignore' });
      const exited = once(child, 'exit');
      await Promise.race([delay((duration * share) / 100), exited]);
      child.kill('SIGKILL');
      await exited;
    }
    expect((await sandbox.run(['sync'])).code).toBe(0);
    expect(await digestOf(sandbox)).toEqual(digest);
  }
});

test('the app, commands and a hook can all write at once', { timeout: 180_000 }, async () => {
  const sandbox = testSandbox();
  const logs = [300, 20, 20, 20].map(busyLog);
  const [path] = logs.map((log) => sandbox.writeLog(log));
  const runs = Promise.all([
    sandbox.run(['sync']),
    sandbox.run(['sync', '--rebuild']),
    sandbox.run(['list']),
    sandbox.run(['hook'], {
      input: JSON.stringify({
        hook_event_name: 'PreCompact',
        session_id: logs[0]!.id,
        transcript_path: path,
        cwd: sandbox.root,
      }),
    }),
  ]);
  const app = testApp(sandbox);
  for (let round = 0; round < 20; round++) {
    for (const log of logs) sandbox.writeLog(log.exchange(`Live ${round}`, 'Seen'));
    await delay(30);
  }
  expect((await runs).map(({ code, stderr }) => [code, stderr])).toEqual([
    [0, ''],
    [0, ''],
    [0, ''],
    [0, ''],
  ]);
  await eventually(() => expect(listRuns(sandbox.data)).toHaveLength(1));
  const { call, core } = await app;
  await call('SYNC_NOW', {});
  await core.close();
  expect(await digestOf(sandbox)).toEqual((await cleanDigestOf(sandbox)).digest);
});

test('a full disk gets a clear message, keeps what was stored, and the next sync catches up', async () => {
  const sandbox = testSandbox();
  const log = busyLog(2);
  sandbox.writeLog(log);
  const core = testCore(sandbox);
  await syncAll(core);
  const before = await contentsOf(core);
  core.store.db.pragma(`max_page_count = ${Number(core.store.db.pragma('page_count', { simple: true })) + 4}`);
  sandbox.writeLog(log.user('More'));
  sandbox.writeLog(busyLog(50));
  expect(await syncAll(core).catch((error) => toAppError(error).message)).toMatch(/disk .* is full\. Nothing was lost/);
  expect((await contentsOf(core)).files[0]!.text.startsWith(before.files[0]!.text)).toBe(true);
  await core.close();
  await sandbox.run(['sync']);
  expect(await digestOf(sandbox)).toEqual((await cleanDigestOf(sandbox)).digest);
});

describe('a store that cannot be opened is never replaced', () => {
  const withSql = (sql: string) => (path: string) => new Store(path).db.exec(sql).close();
  test.for([
    ['overwritten', (path: string) => writeFileSync(path, 'not a database'.repeat(99)), /is damaged/],
    ['half zeroed', (path: string) => writeFileSync(path, readFileSync(path).fill(0, 20_000)), /is damaged/],
    ['from a newer version', withSql('PRAGMA user_version = 9999'), /newer version of Omniscio/],
    ["another program's", withSql('PRAGMA application_id = 7'), /not an Omniscio store/],
  ] as const)('%s', async ([, spoil, message]) => {
    const sandbox = testSandbox();
    sandbox.writeLog(busyLog(1));
    await sandbox.run(['sync']);
    const path = join(sandbox.data, 'omniscio.db');
    spoil(path);
    const spoiled = readFileSync(path);
    const { code, stderr } = await sandbox.run(['sync']);
    expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/\n\s+at /);
    expect(readFileSync(path).equals(spoiled)).toBe(true);
  });
});

test('a damaged block is reported, never restored', async () => {
  const sandbox = testSandbox();
  const log = busyLog(1);
  const path = sandbox.writeLog(log);
  const core = testCore(sandbox);
  await syncAll(core);
  rmSync(path);
  core.store.db.exec('UPDATE blocks SET checksum = 1');
  await expect(core.tasks.run('restoreSession', { id: log.id, to: undefined })).rejects.toThrow('archive is damaged');
  expect(statSync(path, { throwIfNoEntry: false })).toBeUndefined();
});

describe('backup and import', () => {
  test('move everything to another machine, merging with what is there', async () => {
    const [old, fresh] = [testSandbox(), testSandbox()];
    const [shared, onlyOld, onlyNew, forgotten] = [1, 1, 1, 1].map(busyLog) as [
      LogBuilder,
      LogBuilder,
      LogBuilder,
      LogBuilder,
    ];
    for (const log of [shared, onlyNew, forgotten]) fresh.writeLog(log);
    await fresh.run(['forget', forgotten.id]);
    for (const log of [shared.user('Only in the backup'), onlyOld, forgotten]) old.writeLog(log);
    const { call } = await testApp(old);
    await call('SESSION_UPDATE', { id: onlyOld.id, name: 'My name', isPinned: true });

    const file = join(old.root, 'backup.db');
    expect((await old.run(['backup', file])).code).toBe(0);
    expect((await old.run(['backup', file])).stderr).toContain('already exists');
    for (const sessions of [2, 0]) {
      expect(JSON.parse((await fresh.run(['import', file, '--json'])).stdout)).toEqual({ sessions });
    }
    const core = testCore(fresh);
    const { sessions } = await contentsOf(core);
    expect(sessions.map(({ id }) => id).sort()).toEqual([shared.id, onlyOld.id, onlyNew.id].sort());
    expect(sessions).toContainEqual(expect.objectContaining({ title: 'My name', isPinned: true, isOnDisk: false }));
    expect(await transcriptOf(core, shared.id)).toContain('Only in the backup');
  });

  test('refuse a file that is no backup', async () => {
    const sandbox = testSandbox();
    for (const content of ['', 'text'.repeat(500)]) {
      const result = await sandbox.run(['import', sandbox.write(join(sandbox.root, 'notes.txt'), content)]);
      expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('not an Omniscio backup') });
    }
  });
});
