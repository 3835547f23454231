import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LogBuilder } from '../support/log-builder';
import { testApp, testSandbox } from '../support/test-core';

const eventually = (read: () => unknown) => expect.poll(read, { timeout: 20_000 });

test('new messages, new projects and deleted logs arrive without a sync being asked for', async () => {
  const sandbox = testSandbox();
  const log = new LogBuilder().exchange('One', 'A');
  const path = sandbox.writeLog(log);
  const { core, call } = await testApp(sandbox);
  const announced: unknown[] = [];
  core.subscribe((event) => event.name === 'SESSIONS_CHANGED' && announced.push(...(event.payload.sessionIds ?? [])));

  sandbox.writeLog(log.user('Two'));
  await eventually(() => call('SESSION_LIST', {})).toMatchObject([{ turns: 3 }]);
  expect(announced).toContain(log.id);
  sandbox.writeLog(new LogBuilder({ cwd: '/work/new' }).user('Hi'));
  await eventually(() => call('SESSION_LIST', {})).toHaveLength(2);
  rmSync(path);
  await eventually(() => call('SESSION_LIST', { sessionIds: [log.id] })).toMatchObject([{ isOnDisk: false }]);
});

test('a log folder that appears, or vanishes and comes back, is followed', async () => {
  const sandbox = testSandbox();
  rmSync(sandbox.claude, { recursive: true });
  const { call } = await testApp(sandbox);
  const first = new LogBuilder().user('First');
  sandbox.writeLog(first);
  await eventually(() => call('SESSION_LIST', {})).toHaveLength(1);
  rmSync(sandbox.claude, { recursive: true });
  const second = new LogBuilder().user('Second');
  sandbox.writeLog(second);
  await eventually(() => call('SESSION_LIST', {})).toHaveLength(2);
  sandbox.writeLog(second.assistant('Still followed'));
  await eventually(() => call('SESSION_LIST', { sessionIds: [second.id] })).toMatchObject([{ turns: 2 }]);
});

test('a subagent is followed in folders that are made at once, also a second time', async () => {
  const sandbox = testSandbox();
  const log = new LogBuilder().user('Delegate it');
  sandbox.writeLog(log);
  const { call } = await testApp(sandbox);
  for (const round of ['first', 'second']) {
    const path = sandbox.logPath(log, `${log.id}/subagents/agent-${round}.jsonl`);
    const agent = new LogBuilder({ id: log.id, isSidechain: true });
    for (const word of ['okapi', 'tapir', 'zebra'].map((animal) => round + animal)) {
      sandbox.write(path, agent.assistant(word).text());
      await eventually(() => call('SEARCH', { query: word })).toHaveLength(1);
    }
    rmSync(sandbox.logPath(log, log.id), { recursive: true });
    // Changes within one batch of events cancel out.
    sandbox.writeLog(log.user(`${round}done`));
    await eventually(() => call('SEARCH', { query: `${round}done` })).toHaveLength(1);
  }
});
