import { devices, type Page } from '@playwright/test';
import { findBrowser } from '../../scripts/find-browser.js';
import { pdfPages, wordToHtml } from '../formats/readers';
import { startServer } from '../support/server';
import { expectNoSeriousFindings } from './support/accessibility';
import { test as base, expect } from './support/fixtures';
import { button, checkoutLog, compactedLog, downloadBy, item, row, sizeLine, toast } from './support/shell';

/** Browsers trust loopback addresses as they do https. Under a name, the page is as insecure as on a real network. */
const HOST_NAME = 'desk.test';

const test = base.extend<{ phone: Page }>({
  async phone({ browser, sandbox }, provide) {
    sandbox.env.OMNISCIO_NETWORK_NAME = HOST_NAME;
    const context = await browser.newContext({ ...devices['iPhone 13'], reducedMotion: 'reduce' });
    const errors: Error[] = [];
    await provide((await context.newPage()).on('pageerror', (error) => errors.push(error)));
    await context.close();
    expect(errors).toEqual([]);
  },
});

test.use({
  launchOptions: { executablePath: findBrowser(), args: [`--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1`] },
});

async function showCode(desktop: Page): Promise<{ address: string; code: string }> {
  await button(desktop, 'Settings').click();
  await desktop.getByRole('tab', { name: 'Sessions' }).click();
  await desktop.getByRole('switch', { name: 'Export to Word' }).click();
  await desktop.getByRole('tab', { name: 'Mobile' }).click();
  await desktop.getByRole('switch', { name: 'Network access' }).click();
  await button(desktop, 'Show QR code').click();
  await expect(desktop.getByRole('img', { name: 'QR code for pairing' })).toBeVisible();
  const [address] = /http:\S+/.exec(await desktop.getByText('Omniscio is at').textContent());
  return { address, code: await desktop.getByLabel('Pairing code').textContent() };
}

async function openSessionMenu(phone: Page): Promise<void> {
  await button(phone, 'Session menu').tap();
  await expect(sizeLine(phone)).toContainText('words');
}

/** An insecure page cannot read the clipboard, so this pastes. */
async function paste(phone: Page): Promise<string> {
  const other = await phone.context().newPage();
  await other.setContent('<textarea></textarea>');
  await other.getByRole('textbox').press('ControlOrMeta+v');
  return other
    .getByRole('textbox')
    .inputValue()
    .finally(() => other.close());
}

test('a phone on an insecure origin pairs, reads, copies and downloads', async ({ page, phone, openApp, sandbox }) => {
  test.slow();
  const log = compactedLog().exchange('And in 日本語?', '```\n\tindented  twice\n```');
  const exported = async (...flags: string[]) => (await sandbox.run(['export', log.id, ...flags])).stdout;
  await openApp(log);
  const { address, code } = await showCode(page);
  await expectNoSeriousFindings(page, 'Mobile settings');

  await phone.goto(`${address}/#pair=${code}`);
  expect(await phone.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([false, false]);
  await button(phone, 'Pair').tap();
  await row(phone, 'Key migration').tap();
  await expect(phone.getByText('We backfill first')).toBeVisible();
  await expect(button(page, 'Revoke iPhone')).toBeVisible();
  await expect(page.getByLabel('Pairing code')).toBeHidden();

  await openSessionMenu(phone);
  await expect(item(phone, /Share|Google|Forget|Restore/)).toHaveCount(0);
  await item(phone, 'Copy as Markdown').tap();
  await expect(toast(phone)).toContainText('Copied as Markdown');
  expect(await paste(phone)).toBe(await exported());
  await openSessionMenu(phone);
  await item(phone, /^Copy since last compaction/).tap();
  await expect(toast(phone)).toContainText('Copied since last compaction');
  expect(await paste(phone)).toBe(await exported('--since-compaction'));

  const download = async (action: string) => {
    await openSessionMenu(phone);
    return (await downloadBy(phone, action)).bytes;
  };
  expect(String(await download('Export to Markdown'))).toBe(await exported());
  expect(await wordToHtml(await download('Export to Word'))).toContain('And in 日本語?');
  expect(JSON.stringify(await pdfPages(await download('Export to PDF')))).toContain('foreign keys');
  expect(String(await download('Export raw thread'))).toBe(await exported('--format', 'raw'));

  await page.getByRole('tab', { name: 'Export history' }).click();
  for (const destination of ['Clipboard', 'PDF download']) {
    await expect(page.getByText(destination).first()).toBeVisible();
  }
});

test('a wrong code shows nothing, a typed code pairs, and a revoked phone is back at the start', async ({
  page,
  phone,
  openApp,
}) => {
  await openApp(checkoutLog());
  const { address, code } = await showCode(page);
  await phone.goto(address);
  await phone.getByLabel('Pairing code').fill('0000-0000');
  await button(phone, 'Pair').tap();
  await expect(phone.getByRole('alert')).toContainText('That code is wrong');
  await expectNoSeriousFindings(phone, 'pairing');
  await phone.getByLabel('Pairing code').fill(code.toLowerCase());
  await phone.getByLabel('Name of this device').fill('<b>Work</b> phone');
  await button(phone, 'Pair').tap();
  await expect(row(phone, 'Checkout race')).toBeVisible();

  await button(page, 'Revoke <b>Work</b> phone').click();
  await expect(page.getByText('No device is paired.')).toBeVisible();
  await expect(phone.getByText('Pair with Omniscio')).toBeVisible();
  await expect(phone.getByText('Checkout race')).toHaveCount(0);
});

test('a file goes to the share sheet where the browser offers one', async ({ page, phone, openApp }) => {
  await openApp(checkoutLog());
  const { address, code } = await showCode(page);
  await phone.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void (window.sharedText = await files[0].text());
  });
  await phone.goto(`${address}/#pair=${code}`);
  await button(phone, 'Pair').tap();
  await row(phone, 'Checkout race').tap();
  await openSessionMenu(phone);
  await item(phone, 'Export to Markdown').tap();
  await expect.poll(() => phone.evaluate(() => window.sharedText)).toContain('idempotency key');
});

test('serve --lan prints a link that pairs, and copies inside the tap where only that is allowed', async ({
  phone,
  sandbox,
}) => {
  sandbox.writeLog(checkoutLog());
  const server = await startServer(sandbox, ['--lan']);
  try {
    await expect.poll(() => server.output.stderr).toContain('#pair=');
    // As Safari does, refuse a copy once the tap's own task has ended.
    await phone.addInitScript(() => {
      const execCommand = document.execCommand.bind(document);
      let isInsideTap = false;
      addEventListener('click', () => void ((isInsideTap = true), setTimeout(() => (isInsideTap = false))), true);
      document.execCommand = (command) => isInsideTap && execCommand(command);
    });
    await phone.goto(/http:\S+/.exec(server.output.stderr)[0]);
    await button(phone, 'Pair').tap();
    await row(phone, 'Checkout race').tap();
    const prefetches = Promise.all(
      ['"all"', '"since-compaction"'].map((scope) =>
        phone.waitForEvent(
          'requestfinished',
          (request) => request.url().includes('COPY_MARKDOWN') && request.postData().includes(scope),
        ),
      ),
    );
    await openSessionMenu(phone);
    await prefetches;
    await item(phone, 'Copy as Markdown').tap();
    await expect(toast(phone)).toContainText('Copied as Markdown');
    expect(await paste(phone)).toContain('idempotency key');
  } finally {
    await server.stop();
  }
});
