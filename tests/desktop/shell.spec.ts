import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MenuItemConstructorOptions, NativeImage } from 'electron';
import { IPC_INVOKE } from '../../src/shared/channels/ipc';
import { SECURITY_HEADERS } from '../../src/main/web/security-headers';
import { imageBlock, LogBuilder } from '../support/log-builder';
import { expect, test } from './fixtures';

const APP_URL = 'app://omniscio/';

test('the window is sandboxed, isolated and remembered, and the page gets only the bridge', async ({
  desktop,
  page,
}) => {
  await desktop.open();
  expect(desktop.desk.isSandboxed).toBe(true);
  expect(desktop.electron.BrowserWindow.open.map(({ options }) => options)).toMatchObject([
    {
      name: 'main',
      windowStatePersistence: true,
      webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false },
    },
  ]);
  expect(await page.evaluate('Object.keys(window.omniscio)')).toEqual(['invoke', 'subscribe']);
});

test('the window has its icon from the build on Linux, and from the installed app elsewhere', async ({ desktop }) => {
  await desktop.open();
  const icon = desktop.electron.BrowserWindow.open[0]!.options.icon as NativeImage | undefined;
  const built = `data:image/png;base64,${readFileSync('resources/icon.png', 'base64')}`;
  expect(icon?.toDataURL()).toBe(process.platform === 'linux' ? built : undefined);
});

test('events and bytes cross the bridge: a new session appears with its image', async ({ desktop, page, sandbox }) => {
  await desktop.open();
  sandbox.writeLog(new LogBuilder().user([imageBlock()]).assistant('One pixel.').title('A screenshot'));
  await page.getByText('A screenshot').first().click();
  await expect(page.locator('img[src^="blob:"], img[src^="data:"]').first()).toHaveJSProperty('naturalWidth', 1);
});

test("only the top frame of the app's own page is answered", async ({ desktop }) => {
  await desktop.open();
  const callFrom = (frame: never) => desktop.invoke(frame, IPC_INVOKE, ['APP_INFO', {}]);
  const own = { url: `${APP_URL}#session=1`, parent: null };
  expect(await callFrom(own as never)).toMatchObject({ ok: true, value: { caller: 'desktop' } });
  const strangers = [
    null,
    { url: 'https://example.com/', parent: null },
    { url: 'app://omniscio.example.com/', parent: null },
    { url: APP_URL, parent: own },
  ];
  for (const frame of strangers) expect(await callFrom(frame as never)).toMatchObject({ ok: false, code: 'forbidden' });
});

test('the protocol serves the renderer under the security policy, and no other file', async ({ desktop }) => {
  await desktop.open();
  const { headers } = await desktop.fetch(APP_URL);
  expect(headers.get('Content-Security-Policy')).toBe(SECURITY_HEADERS['Content-Security-Policy']);
  const others = ['../main/cli.js', '..%2fmain%2fcli.js', 'assets/..%5c..%5cmain%5ccli.js', 'assets', 'missing.js'];
  for (const url of [...others.map((path) => APP_URL + path), 'app://other/index.html']) {
    expect((await desktop.fetch(url)).status, url).toBe(404);
  }
});

test('the window never leaves the app, and only web and mail links reach the system', async ({ desktop }) => {
  await desktop.open();
  const { webContents } = desktop.electron.BrowserWindow.open[0]!;
  const navigates = (url: string) => {
    let isAllowed = true;
    webContents.emit('will-navigate', { url, preventDefault: () => (isAllowed = false) });
    return isAllowed;
  };
  const safe = ['https://example.com/notes', 'mailto:team@example.com'];
  for (const url of [...safe, 'file:///etc/hosts', 'smb://example.com/share', 'vscode://file/a', `${APP_URL}a.ts`]) {
    expect(navigates(url), url).toBe(false);
    expect(webContents.openWindow?.({ url } as never)).toEqual({ action: 'deny' });
  }
  expect(desktop.desk.openedLinks).toEqual(safe.flatMap((url) => [url, url]));
  expect(navigates(`${APP_URL}#session=1`)).toBe(true);
});

test('no permission is granted but writing to the clipboard', async ({ desktop }) => {
  await desktop.open();
  const { mayUse, askToUse } = desktop.desk;
  for (const permission of ['media', 'geolocation', 'clipboard-read', 'clipboard-sanitized-write'] as const) {
    const answers = [mayUse?.(null, permission, APP_URL, {} as never)];
    askToUse?.({} as never, permission, (answer) => answers.push(answer), {} as never);
    expect(answers).toEqual(Array(2).fill(permission === 'clipboard-sanitized-write'));
  }
});

test('the application menu runs commands in the window', async ({ desktop, page }) => {
  await desktop.open();
  const items = desktop.desk.menu.flatMap(({ submenu = [] }) => submenu as MenuItemConstructorOptions[]);
  const choose = (label: string) => (items.find((item) => item.label === label)!.click as () => void)();
  await page.getByText('Empty cart').first().click();
  await expect(page.getByText('The cookie expired.')).toBeVisible();
  choose('Copy as Markdown');
  await expect.poll(() => desktop.desk.clipboard).toContain('The cookie expired.');
  choose('Settings…');
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
});

test('the theme chosen in Settings reaches the native parts', async ({ desktop, page }) => {
  await desktop.open();
  await page.evaluate("window.omniscio.invoke('SETTINGS_UPDATE', { theme: 'dark' })");
  expect(desktop.electron.nativeTheme.themeSource).toBe('dark');
});

test('a second instance quits without opening the store', async ({ desktop, sandbox }) => {
  desktop.desk.isFirstInstance = false;
  await desktop.start();
  expect(desktop.desk).toMatchObject({ exitCode: 0, paths: { userData: join(sandbox.data, 'desktop') } });
  expect(existsSync(join(sandbox.data, 'omniscio.db'))).toBe(false);
});

test('the first instance answers a second by coming to the front', async ({ desktop }) => {
  await desktop.open();
  const { app, BrowserWindow } = desktop.electron;
  BrowserWindow.open[0]!.state = 'minimized';
  app.emit('second-instance');
  expect(BrowserWindow.open.map(({ state }) => state)).toEqual(['in front']);
});

test('a damaged store gets a dialog and is left as it is', async ({ desktop, sandbox }) => {
  const content = 'This is not a database. '.repeat(100);
  const store = sandbox.write(join(sandbox.data, 'omniscio.db'), content);
  await desktop.start();
  await expect.poll(() => desktop.desk.exitCode).toBe(1);
  expect(desktop.desk.errorBoxes).toEqual([expect.stringMatching(/^Omniscio cannot start: The store .* is damaged/)]);
  expect(readFileSync(store, 'utf8')).toBe(content);
});

test('a store from a newer version gets a dialog', async ({ desktop, sandbox }) => {
  await sandbox.run(['sync']);
  const path = join(sandbox.data, 'omniscio.db');
  const bytes = readFileSync(path);
  const USER_VERSION_OFFSET = 60;
  bytes.writeUInt32BE(9999, USER_VERSION_OFFSET);
  sandbox.write(path, bytes);
  await desktop.start();
  await expect.poll(() => desktop.desk.errorBoxes).toEqual([expect.stringContaining('a newer version of Omniscio')]);
});

test('quitting closes the store before the process ends', async ({ desktop, sandbox }) => {
  await desktop.open();
  const writeAheadLog = join(sandbox.data, 'omniscio.db-wal');
  expect(existsSync(writeAheadLog)).toBe(true);
  desktop.electron.app.quit();
  await expect.poll(() => desktop.desk.exitCode).toBe(0);
  expect(existsSync(writeAheadLog)).toBe(false);
});
