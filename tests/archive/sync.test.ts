import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openCore } from '../../src/main/core';
import { resetDerivedLayer } from '../../src/main/db/derived-schema';
import { findSession, listNewestSessions, listSessions, markSession } from '../../src/main/db/queries-sessions';
import { updateSettings } from '../../src/main/db/queries-settings';
import { openTemporaryStore } from '../../src/main/db/store';
import { sync } from '../../src/main/ingest/sync';
import { MAIN_LANE } from '../../src/shared/model/message';
import { LogBuilder } from '../support/log-builder';
import { contentsOf, syncAll, transcriptOf } from '../support/stores';
import { testCore, testSandbox } from '../support/test-core';

async function synced(...logs: LogBuilder[]) {
  const sandbox = testSandbox();
  const [path = ''] = logs.map((log) => sandbox.writeLog(log));
  const core = testCore(sandbox);
  await syncAll(core);
  return { sandbox, core, path };
}

const twoExchanges = () => new LogBuilder().exchange('One', 'Alpha').exchange('Two', 'Bravo');

test('a log fed in arbitrary pieces gives the same store as the whole', async () => {
  const folder = join(import.meta.dirname, '../fixtures/recorded/projects/-tmp-demo-shop');
  const logs = readdirSync(folder)
    .filter((name) => name.endsWith('.jsonl'))
    .map((name) => readFileSync(join(folder, name)));
  const { sandbox, core } = await synced();
  const path = sandbox.write(sandbox.logPath(new LogBuilder()), '');
  const feed = async (bytes: Buffer, cuts: number[], isFollowing: boolean) => {
    const scratch = openCore(core.host, 'inline', openTemporaryStore());
    writeFileSync(path, '');
    for (const cut of [...cuts.map((at) => at % bytes.length).sort((a, b) => a - b), bytes.length]) {
      appendFileSync(path, bytes.subarray(statSync(path).size, cut));
      await sync(scratch, { type: 'all' }, { isFollowing });
    }
    return contentsOf(scratch).finally(() => scratch.close());
  };
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...logs),
      fc.array(fc.nat(), { minLength: 5, maxLength: 25, size: 'max' }),
      fc.boolean(),
      async (bytes, cuts, isFollowing) => {
        const beforeNewline = bytes.indexOf('\n', cuts[0]! % bytes.length);
        expect(await feed(bytes, [...cuts, beforeNewline], isFollowing)).toEqual(await feed(bytes, [], false));
      },
    ),
    { seed: 4, numRuns: 60 },
  );
});

test('a session whose log is gone stays whole, also through a rebuild', async () => {
  const log = twoExchanges();
  const { sandbox, core } = await synced(log);
  rmSync(sandbox.claude, { recursive: true });
  await syncAll(core);
  const before = await contentsOf(core);
  expect(before.sessions).toMatchObject([{ id: log.id, isOnDisk: false, turns: 4 }]);
  resetDerivedLayer(core.store);
  await syncAll(core);
  expect(await contentsOf(core)).toEqual(before);
});

test('a store from an older parser is derived again on opening', async () => {
  const log = twoExchanges();
  const { sandbox, core, path } = await synced(log);
  core.store.db.exec(
    "UPDATE bookkeeping SET value = '0.0' WHERE key = 'derivedVersion'; UPDATE messages SET text = 'misread'",
  );
  await core.close();
  rmSync(path);
  const upgraded = testCore(sandbox);
  await syncAll(upgraded);
  expect(await transcriptOf(upgraded, log.id)).toContain('Bravo');
});

test('a truncated log shrinks nothing, and what is then written to it is a listed copy', async () => {
  const log = twoExchanges();
  const { core, path } = await synced(log);
  const whole = await transcriptOf(core, log.id);
  writeFileSync(path, log.text().slice(0, -log.text(2).length));
  await syncAll(core);
  expect(listSessions(core.store)).toHaveLength(1);
  appendFileSync(path, new LogBuilder().user('Diverged').text());
  await syncAll(core);
  expect(await transcriptOf(core, log.id)).toBe(whole);
  expect(await transcriptOf(core, `${log.id}~2`)).toContain('Diverged');
  expect(listSessions(core.store)).toHaveLength(2);
});

test('a log rewritten in place with its size and time kept shows the new text and keeps the old', async () => {
  const log = twoExchanges();
  const { core, path } = await synced(log);
  utimesSync(path, 1000, 1000);
  await syncAll(core);
  writeFileSync(path, log.text().replace('Alpha', 'Omega'));
  utimesSync(path, 1000, 1000);
  await syncAll(core);
  expect(listSessions(core.store)).toHaveLength(1);
  expect(await transcriptOf(core, log.id)).toContain('Omega');
  expect(await transcriptOf(core, `${log.id}~1`)).toContain('Alpha');
});

test('a rewrite hidden behind an append is found by the next whole sync', async () => {
  const padding = 'x'.repeat(5000);
  const log = new LogBuilder().exchange(padding, 'Alpha').exchange(padding, 'Bravo');
  const { core, path } = await synced(log);
  writeFileSync(path, log.user('Three').text().replace('Alpha', 'Omega'));
  await sync(core, { type: 'all' }, { isFollowing: true });
  await syncAll(core);
  expect(await transcriptOf(core, log.id)).toMatch(/Omega[^]*Three/);
});

test('a log that is moved, or lies in two folders, is one session: the longer', async () => {
  const log = twoExchanges();
  const { sandbox, core, path } = await synced(log);
  mkdirSync(join(sandbox.claude, 'projects', 'moved'));
  renameSync(path, join(sandbox.claude, 'projects', 'moved', `${log.id}.jsonl`));
  sandbox.write(
    join(sandbox.root, 'second', 'projects', 'shop', `${log.id}.jsonl`),
    log.exchange('Three', 'Charlie').text(),
  );
  updateSettings(core.store, { extraLogFolders: [join(sandbox.root, 'second')] });
  await syncAll(core);
  expect(await contentsOf(core)).toMatchObject({
    sessions: [{ turns: 6, isOnDisk: true }],
    files: [{ text: log.text() }],
  });
});

test('empty files, bookkeeping and subagent logs are archived but not listed', async () => {
  const log = twoExchanges();
  const { sandbox, core } = await synced(log, new LogBuilder(), new LogBuilder().title('Nothing said'));
  const side = new LogBuilder({ id: log.id, isSidechain: true }).exchange('Look', 'Seen').text();
  for (const name of [
    'agent-old.jsonl',
    `${log.id}/subagents/agent-1.jsonl`,
    `${log.id}/subagents/workflows/run/journal.jsonl`,
  ]) {
    sandbox.write(sandbox.logPath(log, name), side);
  }
  await syncAll(core);
  const { sessions, files } = await contentsOf(core);
  expect([sessions.length, files.length]).toEqual([1, 6]);
  expect((await syncAll(core)).files).toBe(0);
});

test('a project left out is not archived, and a namesake still is', async () => {
  const { sandbox, core } = await synced();
  updateSettings(core.store, { excludedProjects: ['/work/secret'] });
  for (const cwd of ['/work/secret', '/work/secret/api', '/work/secret-garden']) {
    sandbox.writeLog(new LogBuilder({ cwd }).user('Hi'));
  }
  await syncAll(core);
  expect(await contentsOf(core)).toMatchObject({ sessions: [{ projectPath: '/work/secret-garden' }], files: [{}] });
});

test('the newest sessions are stored first', async () => {
  const { sandbox, core } = await synced();
  const logs = [1000, 3000, 2000].map((time) => {
    const log = new LogBuilder().user('Hi');
    utimesSync(sandbox.writeLog(log), time, time);
    return log.id;
  });
  const order: string[] = [];
  await sync(core, { type: 'all' }, { onChanged: (ids) => order.push(...ids) });
  expect(order).toEqual([logs[1], logs[2], logs[0]]);
});

test('titles come from the user, then the client, then a summary in any log, then the first prompt', async () => {
  const named = twoExchanges().record({ type: 'custom-title', customTitle: 'Mine' }).title('Generated');
  const generated = twoExchanges().title('Early').title('Late');
  const summarised = twoExchanges();
  const cleared = new LogBuilder().record({ type: 'summary', summary: 'From a neighbour', leafUuid: summarised.tip });
  cleared
    .user('<local-command-caveat>Caveat</local-command-caveat>')
    .user('<command-name>/clear</command-name>')
    .user('Real\nwork');
  const logs = [named, generated, summarised, cleared];
  const { core } = await synced(...logs);
  expect(logs.map(({ id }) => findSession(core.store, id).title)).toEqual([
    'Mine',
    'Late',
    'From a neighbour',
    'Real work',
  ]);
});

test('projects come from the logs, under one spelling, with worktrees under their repository', async () => {
  const logs = ['c:\\app', 'C:\\app', '/work/deja-vu', '/work/deja-vu/.claude/worktrees/fix'].map((cwd) =>
    new LogBuilder({ cwd }).user('Hi'),
  );
  logs.push(new LogBuilder({ cwd: '/work/deja-vu' }).user('No cwd', { cwd: undefined }));
  const { core } = await synced(...logs);
  expect(logs.map(({ id }) => findSession(core.store, id).repositoryPath)).toEqual([
    'C:\\app',
    'C:\\app',
    ...Array(3).fill('/work/deja-vu'),
  ]);
});

test('the top of the sidebar is the newest sessions and the pinned', async () => {
  const logs = ['2026-01-01', '2026-02-01', '2026-03-01'].map((start) => new LogBuilder({ start }).user('Hi'));
  const { core } = await synced(...logs, new LogBuilder({ start: '2026-04-01' }).title('Nothing said'));
  markSession(core.store, logs[0]!.id, { isPinned: true });
  expect(listNewestSessions(core.store, 1).map(({ id }) => id)).toEqual([logs[2]!.id, logs[0]!.id]);
});

test('tool output comes from the archive once the log on disk says something else', async () => {
  const log = new LogBuilder().user('Build').tool('Bash', { command: 'make' }, 'built in 2 s').assistant('Built.');
  const { core, path } = await synced(log);
  const outputOf = async () =>
    (await core.tasks.run('readMessageDetail', { id: log.id, lane: MAIN_LANE, seq: 1, isFull: true })).text;
  expect(await outputOf()).toBe('built in 2 s');
  writeFileSync(path, log.text().replace('built in 2 s', 'broke in 2 s'));
  expect(await outputOf()).toBe('built in 2 s');
  rmSync(path);
  expect(await outputOf()).toBe('built in 2 s');
});

test('a core that has closed takes no more work', async () => {
  const { core } = await synced(twoExchanges());
  await core.close();
  await expect(core.tasks.run('listForks', null, { isBulk: true })).rejects.toMatchObject({ code: 'cancelled' });
});
