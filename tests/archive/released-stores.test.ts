import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { listDevices } from '../../src/main/db/queries-devices';
import { testApp, testSandbox } from '../support/test-core';

// Each was written by the release that it is named for, from the recorded logs below. None may ever be changed.
const stores = join(import.meta.dirname, '../fixtures/stores');
const logs = join(import.meta.dirname, '../fixtures/recorded/projects/-tmp-demo-shop');
const recorded = (scenario: number) => `00000000-0000-4000-8000-${String(scenario).padStart(12, '0')}`;
const [renamed, hidden, forgotten] = [recorded(3), recorded(19), recorded(1)];

test.for(readdirSync(stores))('the store %s opens whole', async (name) => {
  const sandbox = testSandbox();
  sandbox.write(join(sandbox.data, 'omniscio.db'), gunzipSync(readFileSync(join(stores, name))));
  sandbox.write(
    join(sandbox.claude, 'projects', 'shop', `${forgotten}.jsonl`),
    readFileSync(join(logs, `${forgotten}.jsonl`)),
  );
  const { call, core } = await testApp(sandbox);

  expect(core.store.db.pragma('journal_mode', { simple: true })).toBe('wal');
  const sessions = await call('SESSION_LIST', {});
  expect(sessions.map(({ id }) => id).sort()).toEqual([renamed, recorded(16), hidden]);
  expect(sessions).toContainEqual(expect.objectContaining({ id: renamed, title: 'Readme review', isPinned: true }));
  expect(sessions).toContainEqual(expect.objectContaining({ id: hidden, isHidden: true, isOnDisk: false }));
  expect(await call('SETTINGS_GET', {})).toMatchObject({
    wordExportEnabled: true,
    excludedProjects: ['/work/private'],
  });
  expect(await call('EXPORT_HISTORY', {})).toMatchObject([{ sessionId: renamed, destination: 'Clipboard' }]);
  expect(listDevices(core.store)).toMatchObject([{ name: 'Phone' }]);
  expect(await call('SEARCH', { query: '"nearly full"' })).toMatchObject([{ id: recorded(16) }]);
  expect((await call('SESSION_COPY_MARKDOWN', { id: renamed })).markdown).toContain(
    'The helper says the readme is fine.',
  );

  for (const { id } of sessions) await call('SESSION_RESTORE', { id });
  const restored = join(sandbox.claude, 'projects', '-tmp-demo-shop');
  const files = readdirSync(restored, { recursive: true, encoding: 'utf8' }).filter((file) => file.includes('.json'));
  expect(files).toHaveLength(5);
  for (const file of files) {
    expect(readFileSync(join(restored, file)).equals(readFileSync(join(logs, file))), file).toBe(true);
  }
});
