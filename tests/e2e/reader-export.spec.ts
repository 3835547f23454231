import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { formatSizeLine, measureText } from '../../src/shared/token-estimate';
import { readClipboard } from './support/fixtures';
import { exchanges, expect, message, test } from './support/reader';

const spoken = (markdown: string) => markdown.match(/^(?:Question|Answer) \d+\.$/gm);

async function openExportMenu(page: Page, text: string) {
  await message(page, text).hover();
  await message(page, text).getByRole('button', { name: 'Export…' }).click();
}

test('a message is copied and saved on its own', async ({ read, page }) => {
  await read(exchanges(3));
  await message(page, 'Answer 2.').hover();
  await message(page, 'Answer 2.').getByRole('button', { name: 'Copy message' }).click();
  await expect.poll(() => readClipboard(page)).toBe('Answer 2.');

  await openExportMenu(page, 'Question 3.');
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Export to Markdown' }).click();
  expect(spoken(readFileSync(await (await download).path(), 'utf8'))).toEqual(['Question 3.']);
  expect((await download).suggestedFilename()).toMatch(/-message-5\.md$/);
});

test("a message's menu offers Word only once its switch is on", async ({ read, page }) => {
  await read(exchanges(1));
  const formats = page.getByRole('menuitem', { name: /^Export to/ });
  await openExportMenu(page, 'Answer 1.');
  await expect(formats).toHaveText(['Export to Markdown', 'Export to PDF']);
  await page.keyboard.press('Escape');
  await page.keyboard.press('ControlOrMeta+,');
  await page.getByRole('tab', { name: 'Sessions' }).click();
  await page.getByRole('switch', { name: 'Export to Word' }).click();
  await page.keyboard.press('Escape');
  await openExportMenu(page, 'Answer 1.');
  await expect(formats).toHaveText(['Export to Markdown', 'Export to Word', 'Export to PDF']);
});

test('a copied message is masked when the settings say so', async ({ read, page }) => {
  const token = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
  await read(exchanges(1).exchange(`Use ${token} to push.`, 'Pushed.'));
  await page.keyboard.press('ControlOrMeta+,');
  await page.getByRole('tab', { name: 'Sessions' }).click();
  await page.getByRole('switch', { name: /secrets/i }).click();
  await expect(page.getByRole('switch', { name: /secrets/i })).toBeChecked();
  await page.keyboard.press('Escape');
  await message(page, 'to push.').hover();
  await message(page, 'to push.').getByRole('button', { name: 'Copy message' }).click();
  await expect.poll(() => readClipboard(page)).toContain('to push.');
  expect(await readClipboard(page)).not.toContain(token);
});

test('the last few turns, or a range, are copied with the size that was shown', async ({ read, page }) => {
  await read(exchanges(4));
  await page.getByRole('button', { name: 'Select turns' }).click();
  const bar = page.getByRole('region', { name: 'Selected turns' });
  const expectCopy = async (texts: string[]) => {
    await expect(page.getByRole('button', { name: /^Turn \d/, pressed: true })).toHaveCount(texts.length);
    await expect(bar.getByRole('status')).toContainText('words');
    const size = await bar.getByRole('status').textContent();
    await bar.getByRole('button', { name: 'Copy' }).click();
    await expect.poll(async () => spoken(await readClipboard(page))).toEqual(texts);
    expect(formatSizeLine(measureText(await readClipboard(page)))).toBe(size);
  };

  await bar.getByLabel('Number of turns').fill('3');
  await expectCopy(['Answer 3.', 'Question 4.', 'Answer 4.']);
  await page.getByRole('button', { name: 'Turn 5' }).click();
  await page.getByRole('button', { name: 'Turn 2' }).click();
  await expectCopy(['Answer 1.', 'Question 2.', 'Answer 2.', 'Question 3.']);
  await page.keyboard.press('Escape');
  await expect(bar).toBeHidden();
});
