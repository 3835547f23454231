import { imageBlock, LogBuilder } from '../support/log-builder';
import { readClipboard } from './support/fixtures';
import { conversation, expect, message, test } from './support/reader';
import { promptsOfEveryForm, RICH_MARKDOWN } from './support/reader-samples';

test('a reply is rendered Markdown, with highlighted code that can be copied', async ({ read, page }) => {
  await read(new LogBuilder().exchange('Add it up.', RICH_MARKDOWN));
  const reply = message(page, 'Result');
  await expect(reply.locator('.speaker strong')).toHaveText('Claude');
  await expect(reply.locator('time')).toHaveAttribute('datetime', '2026-03-20T12:00:02.000Z');
  await expect(reply.getByRole('heading', { name: 'Result' })).toBeVisible();
  await expect(reply.getByRole('cell', { name: '4' })).toHaveCSS('text-align', 'right');
  await expect(reply.getByRole('listitem').first().getByLabel('Done')).toBeVisible();
  await expect(reply.getByRole('link', { name: 'the docs' })).toHaveAttribute('target', '_blank');
  await expect(reply.locator('[data-token=keyword]')).toHaveText('const');
  await reply.getByRole('button', { name: 'Copy code' }).click();
  await expect.poll(() => readClipboard(page)).toBe('const total = sum("cart"); // gross');
});

test('a prompt is shown exactly as typed', async ({ read, page }) => {
  const typed = '# not a heading\n    indented **stars** <b>tag</b>\n\n- dash';
  await read(new LogBuilder().exchange(typed, 'Fine.'));
  const prompt = message(page, 'not a heading');
  await expect(prompt.locator('.speaker strong')).toHaveText('You');
  expect(await prompt.locator('.prompt-body').innerText()).toBe(typed);
  await expect(prompt.locator('.verbatim')).toHaveCSS('font-variant-ligatures', 'none');
});

test('log text is never run as HTML, fetches nothing and links only to the web', async ({ read, page, context }) => {
  const requests: string[] = [];
  await context.route(/example\.com/, (route) => {
    requests.push(route.request().url());
    return route.abort();
  });
  const html = '<img src="https://example.com/a.png" onerror="document.title = 1">';
  const links = '[run](javascript:alert(1)) [file](/etc/hosts) [app](vscode://file/a) [route](#view=usage)';
  await read(new LogBuilder().exchange(html, `${html}\n\n![chart](https://example.com/b.png) ${links}`));
  await expect(message(page, html)).toHaveCount(2);
  await expect(conversation(page).locator('img')).toHaveCount(0);
  await expect(conversation(page).getByRole('link', { name: 'chart' })).toBeVisible();
  await expect(conversation(page).locator('a:not([href^="https://example.com/"])')).toHaveCount(0);
  expect(requests).toEqual([]);
});

test('each form of prompt is labelled', async ({ read, page }) => {
  await page.setViewportSize({ width: 1280, height: 1400 });
  await read(promptsOfEveryForm());
  const labels = {
    Migrate: 'Accepted plan',
    SQLite: 'Answer',
    'Keep the data.': 'Feedback on a tool call',
    'Hurry up.': 'While Claude worked',
    '/review the cart': 'Command',
    '! git status': 'Shell command',
  };
  for (const [text, label] of Object.entries(labels)) {
    await expect(message(page, text).locator('.speaker-note')).toHaveText(label);
  }

  await page.getByRole('button', { name: /^Output/ }).click();
  await expect(page.locator('.terminal')).toContainText('nothing to commit');
});

test('tool marker lines in a reply are folded, but not inside a fence', async ({ read, page }) => {
  await read(new LogBuilder().exchange('Go.', 'Looking.\n▸ Read: secret.ts\n← 12 lines\n\n```\n▸ Bash: kept\n```'));
  await expect(page.getByText('▸ Bash: kept')).toBeVisible();
  await expect(page.getByText('secret.ts')).toBeHidden();
  await page.getByRole('button', { name: '2 tool lines' }).click();
  await expect(page.getByText('secret.ts')).toBeVisible();
});

test('a compaction opens to its summary, and a rewound branch to its messages', async ({ read, page }) => {
  const log = new LogBuilder().exchange('Start.', 'Started.');
  const fork = log.tip;
  log.exchange('Use tabs.', 'Tabs it is.').user('Use spaces.', { parentUuid: fork }).assistant('Spaces it is.');
  await read(log.compaction('We settled on **spaces**.').exchange('Go on.', 'Going.'));
  for (const [name, text] of [
    [/^Rewound/, 'Tabs it is.'],
    [/^Compacted automatically/, 'We settled on spaces.'],
  ] as const) {
    await expect(page.getByText(text)).toBeHidden();
    await conversation(page).getByRole('button', { name }).click();
    await expect(page.getByText(text)).toBeVisible();
  }
});

test('a pasted image enlarges, and one that cannot be decoded says so', async ({ read, page }) => {
  await read(new LogBuilder().user([imageBlock(), imageBlock(btoa('not a picture'))]).assistant('Seen.'));
  await expect(page.getByText('Pasted image not available')).toBeVisible();
  await page.getByRole('button', { name: 'Enlarge pasted image' }).click();
  await expect(page.getByRole('dialog').getByRole('img', { name: 'Pasted image' })).toHaveJSProperty('naturalWidth', 1);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Enlarge pasted image' })).toBeFocused();
});

test('a sent image is shown with its caption', async ({ read, page }) => {
  const path = '/work/shop/chart.png';
  const toolUseResult = { caption: 'Sales by day.', attachments: [{ path, size: 70, isImage: true }] };
  const log = new LogBuilder().user('Chart it.').tool('Read', { file_path: path }, [imageBlock()]);
  await read(log.tool('SendUserFile', { files: [path], caption: 'Sales by day.' }, 'Sent', { toolUseResult }));
  await expect(message(page, 'Sales by day.').getByRole('img', { name: 'Sent image' })).toHaveJSProperty(
    'naturalWidth',
    1,
  );
});

test('an enormous message shows its start, and more on request', async ({ read, page }) => {
  const lines = Array.from({ length: 200_000 }, (_, index) => `Line ${index} of a very long reply.`);
  await read(new LogBuilder().exchange('Print it all.', lines.join('\n')));
  const reply = message(page, 'Line 0 of');
  await expect(reply).not.toContainText('Line 500 of');
  await reply.getByRole('button', { name: /^Show more/ }).click();
  await expect(reply).toContainText('Line 500 of');
  await expect(reply).not.toContainText('Line 5000 of');
});

test('a code block that is shown in part is copied whole', async ({ read, page }) => {
  const code = Array.from({ length: 900 }, (_, index) => `step(${index});`).join('\n');
  await read(new LogBuilder().exchange('Write it.', `\`\`\`\nstep(0);\n\`\`\`\n\n\`\`\`js\n${code}\n\`\`\``));
  await expect(message(page, 'step(0);')).not.toContainText('step(899);');
  await page.getByRole('button', { name: 'Copy code' }).last().click();
  await expect.poll(() => readClipboard(page)).toBe(code);
});

test('a session that is not there says so', async ({ openApp, page }) => {
  const { origin } = await openApp(new LogBuilder().exchange('Hello.', 'Hi.'));
  await page.goto(`${origin}/#session=missing`);
  await expect(page.getByText('Could not open this session')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
});

test('a right-to-left list keeps all its items on one side', async ({ read, page }) => {
  await read(new LogBuilder().exchange('List them.', '1. افتح الملف\n2. npm test\n3. احفظ النتيجة'));
  await expect(page.getByRole('listitem').filter({ hasText: 'npm test' })).toHaveCSS('direction', 'rtl');
});

test('a cell breaks its line, and a path stays readable, as in the documents', async ({ read, page }) => {
  const reply = '| Step |\n| - |\n| one<br>two |\n\nSee [the notes](file:///docs/café.md).';
  await read(new LogBuilder().exchange('Sum up.', reply));
  expect(await page.getByRole('cell').innerText()).toBe('one\ntwo');
  await expect(page.getByText('the notes', { exact: true })).toHaveAttribute('title', 'file:///docs/café.md');
  await expect(page.getByRole('link', { name: 'the notes' })).toHaveCount(0);
});
