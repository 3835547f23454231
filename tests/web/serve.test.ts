import { existsSync } from 'node:fs';
import { request, type OutgoingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CHANNELS } from '../../src/shared/channels';
import { LogBuilder } from '../support/log-builder';
import { Sandbox } from '../support/sandbox';
import { startServer, type Server } from '../support/server';
import { testSandbox } from '../support/test-core';

const JSON_TYPE = { 'Content-Type': 'application/json' };

describe('a running server', () => {
  const sandbox = new Sandbox();
  const log = new LogBuilder().exchange('Why is the cart empty?', 'The cookie expired: 期限切れ.');
  let server: Server;
  beforeAll(async () => {
    sandbox.writeLog(log);
    await sandbox.run(['sync']);
    server = await startServer(sandbox);
  });
  afterAll(async () => {
    await server.stop();
    sandbox.dispose();
  });

  const call = (channel: string, body = '{}', headers: Record<string, string> = JSON_TYPE) =>
    fetch(`${server.origin}/api/${channel}?key=${server.key}`, { method: 'POST', headers, body });

  /** Unlike `fetch`, sends any Host and path as they are, and a body without its length. */
  const statusOf = (path: string, headers: OutgoingHttpHeaders = {}, body?: string) =>
    new Promise<number | undefined>((resolve, reject) => {
      const options = { path, headers, method: body === undefined ? 'GET' : 'POST', agent: false };
      const outgoing = request(server.origin, options, (response) => resolve(response.destroy().statusCode));
      if (body) outgoing.write(body);
      outgoing.on('error', reject).end();
    });

  test('listens on loopback, and its address opens the app under a strict policy', async () => {
    expect(server.output.stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?key=[0-9a-f]{48}\n$/);
    const response = await fetch(server.address);
    expect(await response.text()).toContain('<div id="root">');
    expect(response.headers.get('Content-Security-Policy')).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(response.headers.get('Cache-Control')).toBe('no-store');
  });

  test.each(['', '?key=', `?key=${'0'.repeat(48)}`, `?key=${'%C3%A9'.repeat(48)}`])(
    'refuses every request without its key: "%s"',
    async (query) => {
      for (const path of ['/', '/index.html', '/api/events', '/open/0', '/missing']) {
        expect(await statusOf(path + query), path).toBe(401);
      }
      for (const channel of Object.keys(CHANNELS)) {
        expect(await statusOf(`/api/${channel}${query}`, JSON_TYPE, '{}'), channel).toBe(401);
      }
    },
  );

  test('its cookie, which other local servers would receive, opens the static files and no data', async () => {
    const setCookie = (await fetch(server.address)).headers.get('Set-Cookie') ?? '';
    expect(setCookie).toMatch(/HttpOnly; SameSite=Strict/);
    expect(setCookie).not.toContain(server.key);
    const cookie = setCookie.split(';')[0]!;
    expect(await statusOf('/', { cookie })).toBe(200);
    for (const path of ['/api/APP_INFO', '/%61pi/APP_INFO', `/api/APP_INFO?key=${cookie.split('=')[1]}`]) {
      expect(await statusOf(path, { cookie, ...JSON_TYPE }, '{}'), path).toBe(401);
    }
    expect(await statusOf('/api/events', { cookie })).toBe(401);
  });

  test('refuses a foreign Host or Origin, even with the key', async () => {
    const { port } = new URL(server.origin);
    const statusWith = (headers: object) =>
      statusOf(`/api/APP_INFO?key=${server.key}`, { ...JSON_TYPE, ...headers }, '{}');
    for (const host of ['example.com', `127.0.0.1.example.com:${port}`]) {
      expect(await statusWith({ host }), host).toBe(403);
    }
    for (const origin of ['https://example.com', 'http://127.0.0.1:1', 'null']) {
      expect(await statusWith({ origin }), origin).toBe(403);
    }
    expect(await statusWith({ host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(200);
  });

  test('serves no file outside the renderer', async () => {
    for (const path of ['/../main/cli.js', '/..%2fmain%2fcli.js', '/%2e%2e/main/cli.js', '/..%5cmain%5ccli.js']) {
      expect(await statusOf(`${path}?key=${server.key}`), path).toBeOneOf([400, 404]);
    }
  });

  test('a browser is a local caller, and is refused the desktop channels', async () => {
    expect(await (await call('APP_INFO')).json()).toMatchObject({ ok: true, value: { caller: 'local' } });
    expect(await (await call('CLIPBOARD_WRITE', '{"text":"a"}')).json()).toMatchObject({ code: 'forbidden' });
  });

  test('bytes travel as they are, not as base64', async () => {
    const response = await call('SESSION_EXPORT_BUFFER', JSON.stringify({ id: log.id }));
    expect(await response.text()).toContain((await sandbox.run(['export', log.id])).stdout);
  });

  test('a malformed request gets a clear refusal', async () => {
    expect(await (await call('APP_INFO', '{')).json()).toMatchObject({ message: 'The request must be JSON.' });
    expect((await call('APP_INFO', '{}', { 'Content-Type': 'text/plain' })).status).toBe(400);
    expect((await call('SESSION_EXPORT_BUFFER', '{"id":7}')).status).toBe(400);
    expect((await call('constructor')).status).toBe(404);
  });

  test('a request over 4 MB is refused, whether or not it states its length', async () => {
    const path = `/api/APP_INFO?key=${server.key}`;
    const limit = 4 * 1024 * 1024;
    expect((await call('APP_INFO', '{}'.padEnd(limit))).status).toBe(200);
    expect(await statusOf(path, { ...JSON_TYPE, 'Content-Length': limit + 1 }, '{')).toBe(413);
    expect(await statusOf(path, JSON_TYPE, '{}'.padEnd(limit + 1))).toBe(413);
  });

  test('a taken port gets a clear message', async () => {
    const { port } = new URL(server.origin);
    expect(await testSandbox().run(['serve', '--no-open', '--port', port])).toEqual({
      code: 1,
      stdout: '',
      stderr: `omniscio: Port ${port} is already in use. Choose another port.\n`,
    });
  });
});

test.each(['65536', '-1', 'http', ''])('the port "%s" is wrong usage', async (port) => {
  const { code, stderr } = await testSandbox().run(['serve', '--no-open', `--port=${port}`]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('from 0 to 65535')]);
});

// Windows has no signals that one process can send to another.
test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'] as const)(
  '%s ends the server cleanly, with an event stream open',
  async (signal) => {
    const sandbox = testSandbox();
    const server = await startServer(sandbox);
    expect((await fetch(`${server.origin}/api/events?key=${server.key}`)).status).toBe(200);
    expect(await server.stop(signal)).toBe(0);
    expect(existsSync(join(sandbox.data, 'omniscio.db-wal'))).toBe(false);
  },
);
