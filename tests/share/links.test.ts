import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { listen } from '../../src/main/web/listen';
import { githubToken } from '../redaction/secrets';
import { isListening, rawRequest } from '../support/http';
import { imageBlock, LogBuilder, PNG_BASE64 } from '../support/log-builder';
import { filesHolding, mockedApp } from '../support/mocked-app';
import { startServer } from '../support/server';
import { testApp } from '../support/test-core';
import { MockGithub } from './mock-github';

const HOUR = 3_600_000;
const MARKER = 'zebrafish-ledger';

async function sharingApp(log = new LogBuilder().title('Checkout race').exchange('Why twice?', `The ${MARKER}.`)) {
  const app = await mockedApp(new MockGithub(), log);
  const preview = (includeImages = false) =>
    app.call('SHARE_PREVIEW', { id: log.id, destination: 'link', includeImages });
  const share = async (hours = 24) => {
    const made = await app.call('SHARE_PUBLISH', { previewId: (await preview()).previewId, hours });
    const { origin, pathname } = new URL(made.url);
    return { ...made, origin, pathname, open: () => rawRequest(origin, pathname) };
  };
  return { ...app, log, preview, share };
}

test('a link serves exactly what was previewed, though the session has grown', async () => {
  const { call, preview, log, sandbox } = await sharingApp();
  const { previewId, content, byteLength } = await preview();
  expect((await call('SHARE_LIST', {})).shares).toEqual([]);
  sandbox.writeLog(log.exchange('Said later', 'Answered later'));
  await call('SYNC_NOW', {});
  const { url } = await call('SHARE_PUBLISH', { previewId });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{48}$/);
  const response = await fetch(url);
  expect(await response.text()).toBe(content);
  expect(response.headers.get('Cache-Control')).toBe('no-store');
  expect(content).toContain(MARKER);
  expect((await preview()).content).toContain('Said later');
  expect(await call('EXPORT_HISTORY', {})).toMatchObject([{ destination: 'Share link', byteLength }]);
});

test('a snapshot is masked, has no tool activity, and has images only when they are ticked', async () => {
  const log = new LogBuilder()
    .title('Deploy')
    .user([{ type: 'text', text: `Use ${githubToken()}` }, imageBlock()])
    .tool('Bash', { command: 'cat notes' }, 'tool output')
    .assistant('Done.');
  const { preview } = await sharingApp(log);
  const { content, masked, imageCount } = await preview();
  for (const kept of [githubToken(), 'tool output', PNG_BASE64]) expect(content).not.toContain(kept);
  expect({ masked, imageCount }).toEqual({ masked: [{ kind: 'API key or token', count: 1 }], imageCount: 1 });
  expect((await preview(true)).content).toContain(PNG_BASE64);
});

test('the listener serves nothing but the snapshot, and nothing to another host or origin', async () => {
  const { share } = await sharingApp();
  const { origin, pathname, id } = await share();
  const refusals = await Promise.all([
    ...[
      '/',
      '/index.html',
      '/api/events',
      `/${id}`,
      `/${id}.html`,
      pathname.slice(0, -1),
      `${pathname}/x`,
      '/..%2Fomniscio.db',
    ].map((path) => rawRequest(origin, path)),
    rawRequest(origin, '/api/SESSION_LIST', { method: 'POST', body: '{}' }),
    rawRequest(origin, pathname, { method: 'DELETE' }),
    rawRequest(origin, pathname, { headers: { Host: 'other.test' } }),
    rawRequest(origin, pathname, { headers: { Origin: 'http://other.test' } }),
  ]);
  for (const refusal of refusals) {
    expect(refusal).toEqual({ status: 404, text: expect.stringContaining('never existed') });
  }
});

test('an expired link gets nothing and its snapshot is deleted', async () => {
  const { share, clock, call, sandbox } = await sharingApp();
  const [brief, lasting] = [await share(1), await share(24)];
  clock.now += HOUR;
  expect([(await brief.open()).status, (await lasting.open()).status]).toEqual([404, 200]);
  expect((await call('SHARE_LIST', {})).shares.map(({ id }) => id)).toEqual([lasting.id]);
  expect(readdirSync(join(sandbox.data, 'shares'))).toEqual([`${lasting.id}.html`]);
});

test('a withdrawn link gets nothing, and the listener stops with the last one', async () => {
  const { share, call, sandbox } = await sharingApp();
  const [first, second] = [await share(), await share()];
  await call('SHARE_WITHDRAW', { shareId: first.id });
  expect([(await first.open()).status, (await second.open()).status]).toEqual([404, 200]);
  await call('SHARE_WITHDRAW', { shareId: second.id });
  expect(await isListening(second.origin)).toBe(false);
  expect(readdirSync(join(sandbox.data, 'shares'))).toEqual([]);
});

test('a link survives a restart at the same address, and waits for its port if that is taken', async () => {
  const { share, core, sandbox, host } = await sharingApp();
  const link = await share();
  await core.close();
  const squatter = await listen(new Hono(), '127.0.0.1', Number(new URL(link.url).port));
  const { call } = await testApp(sandbox, host);
  expect((await call('SHARE_LIST', {})).problem).toContain('another program');
  await squatter.close();
  expect(await call('SHARE_LIST', {})).toMatchObject({ problem: null, shares: [{ url: link.url }] });
  expect((await link.open()).text).toContain(MARKER);
});

test('two processes on one store share the listener', async () => {
  const { share, core, sandbox, host, log } = await sharingApp();
  const first = await share();
  await core.close();
  const server = await startServer(sandbox);
  try {
    await expect.poll(() => isListening(first.origin)).toBe(true);
    const { call } = await testApp(sandbox, host);
    const { previewId } = await call('SHARE_PREVIEW', { id: log.id, destination: 'link' });
    const second = await call('SHARE_PUBLISH', { previewId });
    expect(await (await fetch(second.url)).text()).toContain(MARKER);
    await call('SHARE_WITHDRAW', { shareId: first.id });
    expect((await first.open()).status).toBe(404);
  } finally {
    await server.stop();
  }
});

test('forgetting names a live share, whose text is only in its owner-only file', async () => {
  const { share, call, log, sandbox, preview } = await sharingApp();
  const { id } = await share();
  const { previewId } = await preview();
  const holders = await call('SESSION_FORGET', { id: log.id });
  expect(holders).toContainEqual({ kind: 'share', description: expect.stringContaining('a link, until') });
  expect(filesHolding(sandbox.data, MARKER)).toEqual([`${id}.html`]);
  expect(filesHolding(sandbox.data, 'Checkout race')).toEqual([`${id}.html`]);
  // Windows has no modes; the folder inherits the profile's access list.
  if (process.platform !== 'win32') {
    expect(statSync(join(sandbox.data, 'shares', `${id}.html`)).mode & 0o777).toBe(0o600);
  }
  expect((await call('SHARE_LIST', {})).shares).toMatchObject([{ id, title: null }]);
  await expect(call('SHARE_PUBLISH', { previewId })).rejects.toThrow('out of date');
});

test('off any network, no link is made and nothing is left behind', async () => {
  const { share, core, call, sandbox } = await sharingApp();
  core.host.network.names = () => [];
  await expect(share()).rejects.toThrow('not on a network');
  expect((await call('SHARE_LIST', {})).shares).toEqual([]);
  expect(readdirSync(join(sandbox.data, 'shares'))).toEqual([]);
});
