import type { Locator } from '@playwright/test';
import { LogBuilder } from '../support/log-builder';
import { conversation, exchanges, expect, message, test } from './support/reader';

const activeLog = (count: number) => exchanges(count, new LogBuilder({ start: Date.now() - count * 2000 }));
const topOf = async (row: Locator) => (await row.boundingBox())?.y;

test('an Active session opens at its end, and new messages do not move the page', async ({ read, page, sandbox }) => {
  // The list steers to its opening place for 150 ms. Stretching that makes the message arrive meanwhile on any machine.
  await page.addInitScript(() => {
    const setTimeout = window.setTimeout.bind(window);
    Object.assign(window, { setTimeout: (run: () => void, ms: number) => setTimeout(run, ms === 150 ? 3000 : ms) });
  });
  const log = activeLog(80);
  await read(log);
  const last = message(page, 'Answer 80.');
  await expect(last).toBeInViewport();
  const top = await topOf(last);

  sandbox.writeLog(log.exchange('Anything new?', 'Plenty.\n\n'.repeat(40) + 'That is all.'));
  await expect(message(page, 'Anything new?')).toBeAttached();
  await expect(page.getByRole('button', { name: 'New messages', exact: true })).toBeVisible();
  expect(await topOf(last)).toBe(top);
  await page.getByRole('button', { name: 'New messages', exact: true }).click();
  await expect(page.getByText('That is all.')).toBeInViewport();
  await expect(page.getByRole('button', { name: 'New messages', exact: true })).toBeHidden();
});

test('a result that arrives fills the call that is already open', async ({ read, page, sandbox }) => {
  const log = activeLog(1).user('Build.').call('build', 'Bash', { command: 'make' });
  await read(log);
  await conversation(page)
    .getByRole('button', { name: /^Bash make No result/ })
    .click();
  sandbox.writeLog(log.result('build', 'built in 2 s'));
  await expect(page.getByText('built in 2 s')).toBeVisible();
  await expect(page.getByText('No result')).toBeHidden();
});

test('a rewind folds the rows that it abandons', async ({ read, page, sandbox }) => {
  const log = activeLog(20);
  const fork = log.tip;
  for (let attempt = 0; attempt < 30; attempt++) log.exchange(`Attempt ${attempt}.`, 'No luck.');
  await read(log);
  await expect(message(page, 'Attempt 29.')).toBeInViewport();
  sandbox.writeLog(log.user('Start over.', { parentUuid: fork }).assistant('Starting over.'));
  await expect(page.getByRole('button', { name: /^Rewound 60 messages/ })).toBeInViewport();
  await expect(message(page, 'Starting over.')).toBeInViewport();
  await expect(page.getByText('No luck.')).toHaveCount(0);
});

test('following keeps the end in view until the reader scrolls up', async ({ read, page, sandbox }) => {
  const log = activeLog(40);
  await read(log);
  const follow = page.getByRole('button', { name: 'Follow new messages' });
  await follow.click();
  sandbox.writeLog(log.exchange('More?', 'More.\n\n'.repeat(60) + 'The last word.'));
  await expect(page.getByText('The last word.')).toBeInViewport();
  await expect(follow).toHaveAttribute('aria-pressed', 'true');
  await conversation(page).hover();
  await expect(async () => {
    await page.mouse.wheel(0, -600);
    await expect(follow).toHaveAttribute('aria-pressed', 'false', { timeout: 500 });
  }).toPass();
});

test('an enormous prompt is not sent again when the session grows', async ({ read, page, sandbox }) => {
  const log = activeLog(1).exchange('Read this dump. '.repeat(100_000), 'Done.');
  await read(log);
  await expect(message(page, 'Done.')).toBeVisible();
  const reread = page.waitForResponse(/SESSION_MESSAGES/);
  sandbox.writeLog(log.exchange('And now?', 'Now we rest.'));
  await expect(message(page, 'Now we rest.')).toBeAttached();
  expect((await (await reread).body()).length).toBeLessThan(10_000);
  await expect(message(page, 'Read this dump.')).toContainText('more characters');
});
