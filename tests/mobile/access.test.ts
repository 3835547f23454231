import { expect, test } from 'vitest';
import { readNetworkAddresses } from '../../src/main/network/addresses';
import { CHANNELS } from '../../src/shared/channels';
import { isListening, rawRequest } from '../support/http';
import { LogBuilder } from '../support/log-builder';
import { filesHolding } from '../support/mocked-app';
import { testApp, testSandbox } from '../support/test-core';

async function phoneApp(log = new LogBuilder().title('Checkout race').exchange('Why twice?', 'Two workers.')) {
  const sandbox = testSandbox();
  sandbox.writeLog(log);
  const clock = { now: Date.now() };
  const desktopClipboard: string[] = [];
  const desktop = { writeClipboard: async (text: string) => void desktopClipboard.push(text) };
  const app = await testApp(sandbox, { now: () => clock.now, desktop });
  await app.call('MOBILE_SWITCH', { isOn: true });
  const origin = (await app.call('MOBILE_STATUS', {})).address;
  const post = async (path: string, input: object, headers = {}) => {
    const options = {
      method: 'POST',
      body: JSON.stringify(input),
      headers: { 'Content-Type': 'application/json', ...headers },
    };
    const { status, text } = await rawRequest(origin, `/api/${path}`, options);
    return { status, ...JSON.parse(text) };
  };
  const offer = async () => (await app.call('MOBILE_OFFER_PAIRING', {})).code;
  const redeem = (code: string) => post('pair', { code, name: 'Phone' });
  const pair = async () => (await redeem(await offer())).value;
  return { ...app, sandbox, log, clock, desktopClipboard, origin, post, offer, redeem, pair };
}

test('network access is off by default', async () => {
  const { call } = await testApp(testSandbox());
  expect(await call('MOBILE_STATUS', {})).toEqual({ isOn: false, address: null, problem: null, devices: [] });
  await expect(call('MOBILE_OFFER_PAIRING', {})).rejects.toThrow('Turn on network access');
});

test('an unpaired device gets nothing from any channel or from the event stream', async () => {
  const { post, origin, pair, offer } = await phoneApp();
  await pair();
  for (const channel of Object.keys(CHANNELS)) expect((await post(channel, {})).status).toBe(401);
  for (const key of ['', 'f'.repeat(48), await offer()]) {
    expect((await post(`SESSION_LIST?key=${key}`, {})).status).toBe(401);
  }
  for (const path of ['/api/events', '/assets/../../main/cli.js', '/assets/..%2F..%2Fmain%2Fcli.js']) {
    expect((await rawRequest(origin, path)).status).toBe(401);
  }
});

test('a code works once, for five minutes, however it is typed, until a new one is made', async () => {
  const { offer, redeem, clock, call } = await phoneApp();
  const [replaced, code] = [await offer(), await offer()];
  expect((await redeem(replaced)).status).toBe(403);
  const together = await Promise.all([1, 2].map(() => redeem(` ${code.toLowerCase().replace('-', ' ')} `)));
  expect(together.filter(({ ok }) => ok)).toHaveLength(1);
  const late = await offer();
  clock.now += 5 * 60_000;
  expect((await redeem(late)).status).toBe(403);
  expect((await call('MOBILE_STATUS', {})).devices).toEqual([
    { id: expect.any(String), name: 'Phone', pairedAt: expect.any(Number) },
  ]);
});

test('after five wrong codes even the right one has to wait a minute', async () => {
  const { offer, redeem, clock } = await phoneApp();
  const code = await offer();
  const guesses = await Promise.all(Array.from({ length: 8 }, () => redeem('0000-0000')));
  expect(guesses.filter(({ status }) => status === 403)).toHaveLength(5);
  expect((await redeem(code)).status).toBe(429);
  clock.now += 60_000;
  expect((await redeem(code)).status).toBe(200);
});

test('keys and codes are stored only as hashes', async () => {
  const { pair, offer, sandbox } = await phoneApp();
  const [key, code] = [await pair(), await offer()];
  for (const secret of [key, code, code.replace('-', '')]) expect(filesHolding(sandbox.data, secret)).toEqual([]);
});

test('every channel that is not for remote clients is refused to a paired device', async () => {
  const { post, pair } = await phoneApp();
  const key = await pair();
  const barred = Object.keys(CHANNELS).filter((name) => CHANNELS[name].access !== 'remote');
  const sensitive =
    /^(SETTINGS|GOOGLE|GITHUB|SHARE|MOBILE|HOOKS?|CLIPBOARD|FOLDER)_|RESTORE|FORGET|PUBLISH|EXPORT_MARKDOWN/;
  expect(barred).toEqual(expect.arrayContaining(Object.keys(CHANNELS).filter((name) => sensitive.test(name))));
  for (const name of barred) {
    expect(await post(`${name}?key=${key}`, {})).toMatchObject({ status: 403, code: 'forbidden' });
  }
  expect((await post(`SESSION_LIST?key=${key}`, {})).value).toMatchObject([{ title: 'Checkout race' }]);
});

test('a foreign origin, a foreign host and an oversized body get nothing, even with a key or a code', async () => {
  const { post, pair, offer, origin } = await phoneApp();
  const list = `SESSION_LIST?key=${await pair()}`;
  const pairing = { code: await offer(), name: 'Phone' };
  for (const headers of [{ Origin: 'http://other.test' }, { Origin: 'null' }, { Host: 'other.test' }]) {
    expect([(await post(list, {}, headers)).status, (await post('pair', pairing, headers)).status]).toEqual([403, 403]);
  }
  for (const path of [list, 'pair']) {
    const options = { method: 'POST', headers: { 'Content-Type': 'application/json', 'Content-Length': 5_000_000 } };
    expect((await rawRequest(origin, `/api/${path}`, options)).status).toBe(413);
  }
});

test('revoking a device ends its event stream and its access at once, and no other', async () => {
  const { post, pair, call, origin } = await phoneApp();
  const [revoked, kept] = [await pair(), await pair()];
  const stream = await fetch(`${origin}/api/events?key=${revoked}`);
  await call('MOBILE_REVOKE', { deviceId: (await call('MOBILE_STATUS', {})).devices[0].id });
  expect(await stream.text()).not.toContain('MOBILE_CHANGED');
  expect((await post(`SESSION_LIST?key=${revoked}`, {})).status).toBe(401);
  expect((await post(`SESSION_LIST?key=${kept}`, {})).status).toBe(200);
});

test('switching access off closes the listener and voids the code; a device stays paired', async () => {
  const { post, pair, offer, redeem, call, origin } = await phoneApp();
  const [key, code] = [await pair(), await offer()];
  await call('MOBILE_SWITCH', { isOn: false });
  expect(await isListening(origin)).toBe(false);
  await call('MOBILE_SWITCH', { isOn: true });
  expect([(await redeem(code)).status, (await post(`SESSION_LIST?key=${key}`, {})).status]).toEqual([403, 200]);
});

test('the setting outlasts a restart, and access for one run does not', async () => {
  const { core, sandbox, origin } = await phoneApp();
  await core.close();
  const second = await testApp(sandbox);
  await expect.poll(() => isListening(origin)).toBe(true);
  await second.call('MOBILE_SWITCH', { isOn: false });
  await second.call('MOBILE_SWITCH', { isOn: true, isForThisRun: true });
  await second.core.close();
  expect((await (await testApp(sandbox)).call('MOBILE_STATUS', {})).isOn).toBe(false);
});

test("a phone's copy never touches the desktop's clipboard", async () => {
  const { post, pair, log, desktopClipboard, call } = await phoneApp();
  const { value } = await post(`SESSION_COPY_MARKDOWN?key=${await pair()}`, { id: log.id });
  expect(desktopClipboard).toEqual([]);
  await call('SESSION_COPY_MARKDOWN', { id: log.id }, 'desktop');
  expect(desktopClipboard).toEqual([value.markdown]);
});

test('past 25 MB the phone is sent to the desktop app', async () => {
  const log = new LogBuilder();
  for (let turn = 0; turn < 9; turn++) log.exchange('Go on', `${'長い文章です。'.repeat(100)}\n`.repeat(1400));
  const { post, pair } = await phoneApp(log);
  const key = await pair();
  for (const channel of ['SESSION_COPY_MARKDOWN', 'SESSION_EXPORT_BUFFER']) {
    const reply = await post(`${channel}?key=${key}`, { id: log.id });
    expect(reply).toMatchObject({ code: 'too-large', message: expect.stringContaining('Open it on the desktop app') });
  }
});

test("links name a real network's address before a container's, and never a loopback one", () => {
  const at = (address: string, internal = false) => [{ family: 'IPv4', address, internal }];
  const interfaces = () => ({ lo: at('127.0.0.1', true), docker0: at('198.51.100.1'), wlan0: at('192.0.2.7') });
  expect(readNetworkAddresses({}, interfaces).names()).toEqual(['192.0.2.7', '198.51.100.1']);
  expect(readNetworkAddresses({ OMNISCIO_NETWORK_NAME: 'Desk.test' }, interfaces).names()[0]).toBe('desk.test');
});
