import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse as parseShell } from 'shell-quote';
import { describe, expect, test } from 'vitest';
import { resumeCommand } from '../../src/main/sessions/resume-command';
import { LogBuilder } from '../support/log-builder';
import { testApp, testSandbox } from '../support/test-core';

async function archived() {
  const sandbox = testSandbox();
  const log = new LogBuilder().exchange('Remember quokkaword', 'Noted').title('About wombatword');
  const files = new Map([
    [sandbox.logPath(log), Buffer.concat([Buffer.from(`\ufeff${log.text()}\r\n{"half":`), Buffer.of(0xff)])],
    [sandbox.logPath(log, `${log.id}/tool-results/out.bin`), Buffer.of(0, 1, 2, 0xfe)],
    [sandbox.logPath(log, `${log.id}/empty.txt`), Buffer.of()],
    [
      sandbox.logPath(log, 'agent-old.jsonl'),
      Buffer.from(new LogBuilder({ id: log.id, isSidechain: true }).assistant('numbatword').text()),
    ],
  ]);
  for (const [path, bytes] of files) utimesSync(sandbox.write(path, bytes), 1000, 1000);
  return { sandbox, log, files, path: sandbox.logPath(log), ...(await testApp(sandbox)) };
}

describe('restore', () => {
  test('puts back the exact bytes of the log and its side folder, freshly dated', async () => {
    const { log, files, call } = await archived();
    for (const path of files.keys()) rmSync(path);
    expect(await call('SESSION_RESTORE', { id: log.id })).toMatchObject({
      resumeCommand: `cd /work/shop && claude --resume ${log.id}`,
    });
    for (const [path, bytes] of files) {
      expect(readFileSync(path)).toEqual(bytes);
      expect(statSync(path).mtimeMs).toBeGreaterThan(Date.now() - 600_000);
    }
  });

  test('completes a truncated log, and never overwrites a different one', async () => {
    const { log, files, path, call } = await archived();
    writeFileSync(path, files.get(path)!.subarray(0, 100));
    await call('SESSION_RESTORE', { id: log.id });
    expect(readFileSync(path)).toEqual(files.get(path));
    writeFileSync(path, 'different\n');
    await expect(call('SESSION_RESTORE', { id: log.id })).rejects.toThrow('A different log is already at');
    expect(readFileSync(path, 'utf8')).toBe('different\n');
  });

  test('can follow a project that has moved', async () => {
    const { sandbox, log, files, path, call } = await archived();
    const to = join(sandbox.root, 'new home');
    await expect(call('SESSION_RESTORE', { id: log.id, to })).rejects.toThrow('is not a folder');
    mkdirSync(to);
    const outcome = await call('SESSION_RESTORE', { id: log.id, to });
    expect(outcome).toMatchObject({
      path: sandbox.logPath(new LogBuilder({ id: log.id, cwd: to })),
      resumeCommand: expect.stringContaining(`'${to}'`),
    });
    expect(readFileSync(outcome.path)).toEqual(files.get(path));
    expect(await call('SESSION_LIST', {})).toHaveLength(1);
  });

  test('quotes the command for the shell', () => {
    expect(resumeCommand('id', '-shop')).toBe('cd ./-shop && claude --resume id');
    const folder = `/work/it's $(a) "b" \`c\`; d`;
    expect(parseShell(resumeCommand('id', folder))).toEqual(['cd', folder, { op: '&&' }, 'claude', '--resume', 'id']);
    expect(resumeCommand('id', "C:\\it's $(a)")).toBe("cd -LiteralPath 'C:\\it''s $(a)'; claude --resume id");
  });
});

describe('forget', () => {
  test('leaves no trace in the database, its log or the index, and is for good', async () => {
    const { sandbox, log, path, call, core } = await archived();
    const other = new LogBuilder().exchange('Keep koalaword', 'Kept');
    sandbox.writeLog(other);
    await call('SESSION_UPDATE', { id: log.id, name: 'Renamed dingoword' });
    await call('SYNC_NOW', {});
    const storeBytes = () =>
      Buffer.concat(
        readdirSync(sandbox.data)
          .filter((name) => name.includes('.db'))
          .map((name) => readFileSync(join(sandbox.data, name))),
      );
    const block = core.store.db
      .prepare('SELECT data FROM blocks JOIN files ON id = file_id WHERE name = ?')
      .pluck()
      .get(`${log.id}.jsonl`) as Buffer;
    const traces = ['uokkaword', 'ombatword', 'umbatword', 'ingoword', block];
    expect(traces.filter((trace) => storeBytes().includes(trace))).toEqual(traces);

    expect(await call('SESSION_FORGET', { id: log.id })).toEqual([
      { kind: 'log', description: expect.stringContaining(path) },
    ]);
    sandbox.write(path, log.user('More quokkaword').text());
    await call('SYNC_NOW', {});
    expect(await call('SESSION_LIST', {})).toMatchObject([{ id: other.id }]);
    expect(await call('SEARCH', { query: 'koalaword' })).toHaveLength(1);
    expect(traces.filter((trace) => storeBytes().includes(trace))).toEqual([]);
  });

  test('names a fork that still holds the text', async () => {
    const { sandbox, log, call } = await archived();
    const fork = new LogBuilder();
    sandbox.write(sandbox.logPath(fork), log.user('Forked').text().replaceAll(log.id, fork.id));
    await call('SYNC_NOW', {});
    expect(await call('SESSION_FORGET_PREVIEW', { id: log.id })).toContainEqual({
      kind: 'fork',
      description: expect.stringContaining(fork.id),
    });
  });
});
