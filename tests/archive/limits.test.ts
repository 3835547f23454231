import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseLog } from '../../src/main/claude-log/log-parser';
import { getParserState } from '../../src/main/db/queries-derived';
import { findSession } from '../../src/main/db/queries-sessions';
import { imageBlock, LogBuilder } from '../support/log-builder';
import { BUILD_FOLDER } from '../support/sandbox';
import { syncAll } from '../support/stores';
import { testCore, testSandbox } from '../support/test-core';

const line = (record: object) => `${JSON.stringify(record)}\n`;
const nested = `{"parentUuid":null,"x":[${Array(15_000).fill('['.repeat(190) + ']'.repeat(190))}]}\n`;

test.for<[string, () => string]>([
  ['many nested lists', () => nested],
  ['the same after half a record', () => `{"text":"cut${nested}`],
  ['many blocks', () => line({ type: 'assistant', message: { content: Array(300_000).fill({ type: 'tool_use' }) } })],
  ['a long Chinese text', () => line({ type: 'user', message: { content: '修'.repeat(3_000_000) } })],
  ['a text past the limit', () => line({ type: 'user', message: { content: '修'.repeat(8_100_000) } })],
  [
    'one answer to many results',
    () =>
      line({
        type: 'user',
        message: { content: Array(1000).fill({ type: 'tool_result' }) },
        toolUseResult: { questions: [], answers: { Why: 'so '.repeat(100_000) } },
      }),
  ],
])('a sync survives %s in a small heap, and archives it', { timeout: 60_000 }, ([, make]) => {
  const sandbox = testSandbox();
  const log = new LogBuilder().exchange('One', 'Alpha');
  const text = make() + log.text();
  sandbox.write(sandbox.logPath(log), text);
  const command = ['--max-old-space-size=128', join(BUILD_FOLDER, 'main', 'cli.js'), 'sync', '--json'];
  const report = JSON.parse(execFileSync(process.execPath, command, { env: sandbox.env, encoding: 'utf8' }));
  expect(report).toMatchObject({ sessions: 1, archivedBytes: Buffer.byteLength(text), problems: [] });
});

test('a text past the limit is refused alone, and an image of that size is not', () => {
  const long = 'x'.repeat(9_000_000);
  const log = new LogBuilder().user([{ type: 'text', text: long }, imageBlock(long)]).assistant('Seen');
  expect(parseLog(Buffer.from(log.text())).messages).toMatchObject([
    { kind: 'prompt', text: expect.stringContaining('too long to show'), images: [{ size: 6_750_000 }] },
    { text: 'Seen' },
  ]);
});

test('a long agent id is not stored with every block', () => {
  const log = new LogBuilder({ isSidechain: true, agentId: 'a'.repeat(100_000) }).assistant('Done');
  expect(parseLog(Buffer.from(log.text())).messages[0]!.lane).toHaveLength(255);
});

test('prompts that are never delivered do not pile up in the state', { timeout: 60_000 }, async () => {
  const sandbox = testSandbox();
  const log = new LogBuilder().user('One');
  const queued = { type: 'queue-operation', operation: 'enqueue', content: 'x'.repeat(2_000_000) };
  for (let count = 0; count < 25; count++) log.record(queued);
  sandbox.writeLog(log);
  const core = testCore(sandbox);
  await syncAll(core);
  expect(
    getParserState(core.store, findSession(core.store, log.id).fileId)!.conversation.queue.waiting.length,
  ).toBeLessThan(10);
});

test('turns are counted across a very long log', { timeout: 60_000 }, async () => {
  const sandbox = testSandbox();
  const log = new LogBuilder().user('One');
  const replies = line({ type: 'assistant', message: { content: 'Yes' } }).repeat(60_000);
  sandbox.write(sandbox.logPath(log), log.text() + replies + log.user('Two').text(1));
  const core = testCore(sandbox);
  await syncAll(core);
  expect(findSession(core.store, log.id).turns).toBe(3);
});
