import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { listSessions } from '../../src/main/db/queries-sessions';
import { updateSettings } from '../../src/main/db/queries-settings';
import { claimEvent } from '../../src/main/hooks/journal';
import { githubToken } from '../redaction/secrets';
import { testCore, testSandbox } from '../support/test-core';
import { eventually, hookScene } from './support';

const SILENT = { code: 0, stdout: '', stderr: '' };

describe('omniscio hook', { timeout: 60_000 }, () => {
  it('archives the session and writes what the text export gives, masked', async () => {
    const { sandbox, log, logPath, hook, runs, names, snapshots } = hookScene();
    sandbox.writeLog(log.exchange(`Use ${githubToken()}`, 'Done.'));
    expect(await hook()).toEqual(SILENT);
    expect(await runs()).toMatchObject([{ outcome: 'saved', event: 'SessionEnd', sessionId: log.id }]);
    expect(names()).toEqual([expect.stringMatching(/^\d{4}-\d\d-\d\d-\d{6}\.txt$/)]);
    rmSync(logPath);
    const exported = await sandbox.run(['export', log.id, '--format', 'txt', '--redact']);
    expect(snapshots()).toEqual([exported.stdout]);
    expect(exported.stdout).toContain('❯ Use [REDACTED]');
  });

  it('returns and does its work while stdin is left open', async () => {
    const { sandbox, input, runs } = hookScene();
    const child = sandbox.spawn(['hook']);
    child.stdin?.write(input());
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(await runs()).toMatchObject([{ outcome: 'saved' }]);
  });

  it('finds the log by its id when the path is empty', async () => {
    const { hook, runs, snapshots } = hookScene();
    await hook({ hook_event_name: 'PreCompact', transcript_path: '' });
    await runs();
    expect(snapshots()).toEqual([expect.stringContaining('Tax is added.')]);
  });

  it('archives a log that lies outside the log folders', async () => {
    const { sandbox, log, hook, runs } = hookScene();
    await hook({ transcript_path: sandbox.write(join(sandbox.root, 'other', 'p', `${log.id}.jsonl`), log.text()) });
    await runs();
    expect(listSessions(testCore(sandbox).store)).toMatchObject([{ sessionId: log.id }]);
  });

  it('takes in a final reply that is written late', async () => {
    const { sandbox, log, hook, runs, snapshots } = hookScene();
    sandbox.writeLog(log.user('And shipping?'));
    await hook();
    await runs();
    sandbox.writeLog(log.assistant('Shipping is free.'));
    await eventually(() => expect(snapshots()).toEqual([expect.stringContaining('Shipping is free.')]));
  });

  it('is silent about bad input, and shows it in the status without its text', async () => {
    const { sandbox, hook, runs } = hookScene();
    expect(await sandbox.run(['hook', '--unknown'], { input: '{"private words' })).toEqual(SILENT);
    expect(await hook({ session_id: 'gone', transcript_path: join(sandbox.root, 'gone.jsonl') })).toEqual(SILENT);
    expect((await runs(2)).map(({ outcome }) => outcome).sort()).toEqual(['failed', 'skipped']);
    const { stdout } = await sandbox.run(['hooks', 'status']);
    expect(stdout).toMatch(/Latest failures:\n.*not given a JSON object/);
    expect(stdout).not.toContain('private');
  });

  it('returns while the store is locked, and finishes once it is free', async () => {
    const { sandbox, hook, runs } = hookScene();
    const { store } = testCore(sandbox);
    store.db.exec('BEGIN IMMEDIATE');
    expect(await hook()).toEqual(SILENT);
    await eventually(() =>
      expect(readFileSync(join(sandbox.data, 'hooks', 'journal.jsonl'), 'utf8')).toContain('claim'),
    );
    store.db.exec('COMMIT');
    expect(await runs()).toMatchObject([{ outcome: 'saved' }]);
  });

  it('keeps the log for the next sync when the store is damaged', async () => {
    const { sandbox, log, logPath, hook, runs } = hookScene();
    const storePath = sandbox.write(join(sandbox.data, 'omniscio.db'), 'not a database'.repeat(100));
    expect(await hook()).toEqual(SILENT);
    await runs();
    expect((await sandbox.run(['hooks', 'status'])).stdout).toMatch(/failed: .*damaged.*waits for the next sync/);
    for (const path of [storePath, logPath]) rmSync(path);
    expect((await sandbox.run(['export', log.id])).stdout).toContain('Tax is added.');
  });

  it('still writes the snapshot when the store refuses to be written to', async () => {
    const { sandbox, hook, runs, snapshots } = hookScene();
    testCore(sandbox).store.db.exec(
      "CREATE TRIGGER full BEFORE INSERT ON files BEGIN SELECT raise(ABORT, 'Full.'); END",
    );
    await hook();
    expect(await runs()).toMatchObject([{ outcome: 'failed' }]);
    await eventually(() => expect(snapshots()).toEqual([expect.stringContaining('Tax is added.')]));
  });

  it.each(['forgotten', 'left out'])('writes nothing of a session that is %s', async (reason) => {
    const { sandbox, log, project, hook, runs, names } = hookScene();
    const { store } = testCore(sandbox);
    if (reason === 'forgotten') await sandbox.run(['forget', log.id]);
    else updateSettings(store, { excludedProjects: [project] });
    await hook();
    expect(await runs()).toMatchObject([{ outcome: 'skipped' }]);
    expect([names(), listSessions(store)]).toEqual([[], []]);
  });

  it("keeps the snapshot of a session in the home folder out of Claude Code's own folder", async () => {
    const { sandbox, project, hook, runs, names } = hookScene();
    await hook({}, { CLAUDE_CONFIG_DIR: join(project, '.claude') });
    const [{ detail }] = await runs();
    expect(dirname(detail)).toBe(join(sandbox.data, '.claude', 'chat-exports'));
    expect(readFileSync(detail, 'utf8')).toContain('Tax is added.');
    expect(names()).toEqual([]);
  });

  it('only archives when snapshots are off', async () => {
    const { sandbox, hook, runs, names } = hookScene();
    await sandbox.run(['hooks', 'install', '--archive-only']);
    await hook();
    expect(await runs()).toMatchObject([{ outcome: 'archived' }]);
    expect([names(), listSessions(testCore(sandbox).store).length]).toEqual([[], 1]);
  });

  it('leaves secrets in only where the user turned masking off', async () => {
    const { sandbox, log, project, hook, runs, snapshots } = hookScene();
    sandbox.writeLog(log.exchange(githubToken(), 'Done.'));
    expect((await sandbox.run(['redaction', 'off'], { cwd: project })).stdout).toContain(project);
    await hook();
    await runs();
    expect(snapshots()).toEqual([expect.stringContaining(githubToken())]);
    expect((await sandbox.run(['redaction', 'on', project])).stdout).toBe('Secrets are masked in every project.\n');
    await hook({ hook_event_name: 'PreCompact' });
    expect(readFileSync((await runs(2))[0].detail, 'utf8')).not.toContain(githubToken());
  });

  it('gives one snapshot for each event when both the plugin and the settings call it', async () => {
    const { hook, runs, names } = hookScene();
    const events = [{ hook_event_name: 'PreCompact' }, { hook_event_name: 'SessionEnd' }];
    await Promise.all(events.flatMap((event) => [hook(event), hook(event, { CLAUDE_PLUGIN_ROOT: '/plugin' })]));
    expect((await runs(2)).map(({ event }) => event).sort()).toEqual(['PreCompact', 'SessionEnd']);
    expect(names()).toHaveLength(2);
  });
});

it('tells the second hook of an event from a second event', () => {
  const { data } = testSandbox();
  const claim = (at: number, isPlugin: boolean, logBytes: number) =>
    claimEvent(data, { input: 'same', at, isPlugin, logBytes });
  expect([claim(0, true, 10), claim(5, false, 11)]).toEqual([true, false]);
  expect([claim(900, false, 20), claim(905, true, 21)]).toEqual([true, false]);
  expect([claim(60_000, false, 21), claim(60_005, false, 21)]).toEqual([true, false]);
});
