import { expect, test } from 'vitest';
import { openPdf, pdfPages, TEXT_READERS } from './readers';
import { RICH_REPLY, SCRIPTS, TYPED_PROMPT } from './samples';
import { claude, writeDocument, you } from './write-document';

const MARGIN = 64;
const pagesOf = async (turns, options?) => pdfPages(await writeDocument('pdf', turns, options));
const filler = (lines: number) => Array.from({ length: lines }, () => 'filler').join('\n');
const facesIn = (file: Buffer) =>
  [...new Set(file.toString('latin1').match(/(?<=\/FontName \/\w{6}\+)[\w-]+/g))].sort();

test('has a bookmark for each prompt, on its page', async () => {
  const pdf = await openPdf(await writeDocument('pdf', [you('First\nquestion'), claude(filler(60)), you('第二')]));
  const outline = await pdf.getOutline();
  expect(outline.map(({ title }) => title)).toEqual(['First question', '第二']);
  expect(await Promise.all(outline.map(({ dest }) => pdf.getPageIndex(dest[0])))).toEqual([0, 1]);
});

test('leaves no heading at the foot of a page', async () => {
  const turns = Array.from({ length: 50 }, (_, index) => [
    you('question'),
    claude(
      `${filler(index + 1)}\n\n# Head\n\n## Head\n\n${['text', '```\ncode\n```', '|Head|\n|-|\n|cell|'][index % 3]}`,
    ),
  ]);
  const pages = await pagesOf(turns.flat());
  expect(pages.length).toBeGreaterThan(30);
  for (const { body } of pages) {
    expect(body.findLast(({ text }) => text.trim()).text).not.toMatch(/Head|You|Claude|14:05/);
  }
});

test('numbers its pages, on the paper of the locale', async () => {
  const pages = await pagesOf([claude(filler(100))], { locale: 'de-DE' });
  expect(pages.map(({ footer }) => footer.at(-1).text)).toEqual(['1', '2', '3']);
  expect(pages[0].width).toBe(595.28);
  for (const locale of ['en-US', 'es-MX', 'en']) expect((await pagesOf([], { locale }))[0].width).toBe(612);
});

test('keeps all text between the margins', async () => {
  const long = [
    'x'.repeat(400),
    '修复解析错误，'.repeat(40),
    SCRIPTS.Thai.repeat(40),
    `${SCRIPTS.Arabic} `.repeat(20),
  ].join('\n');
  const table = `|a|b|c|\n|-|-|-|\n${`|${long.replaceAll('\n', '|')}|\n`}`;
  const deep = `${'1. '.repeat(30)}${long}`;
  const pages = await pagesOf([you(long), claude(`${RICH_REPLY}\n\n${table}\n\`\`\`\n${long}\n\`\`\`\n\n${deep}`)]);
  for (const { body, width } of pages) {
    for (const piece of body.filter(({ text }) => text.trim())) {
      expect(piece.x).toBeGreaterThanOrEqual(MARGIN - 1);
      expect(piece.x + piece.width).toBeLessThanOrEqual(width - MARGIN + 1);
    }
  }
});

test('typed lines keep their indentation', async () => {
  const [{ body }] = await pagesOf([you(TYPED_PROMPT)]);
  const [plain, spaced, tabbed] = ['Please', 'indented', 'tabbed'].map(
    (word) => body.find(({ text }) => text.includes(word)).x,
  );
  expect(spaced).toBeGreaterThan(plain + 8);
  expect(tabbed).toBeGreaterThan(plain + 16);
});

test('sets right-to-left words from the right, around left-to-right ones', async () => {
  const [{ body, width }] = await pagesOf([you('שלום Claude עולם')]);
  const [first, middle, last] = ['שלום', 'Claude', 'עולם'].map(
    (word) => body.find(({ text }) => text.includes(word)).x,
  );
  expect(first).toBeGreaterThan(middle);
  expect(middle).toBeGreaterThan(last);
  expect(last).toBeGreaterThan(width / 2);
});

test('embeds the face of each script, and only when it is needed', async () => {
  expect(facesIn(await writeDocument('pdf', [you('plain')]))).toEqual([
    'NotoSans-Italic',
    'NotoSans-Regular',
    'NotoSans-SemiBold',
  ]);
  const faces = facesIn(await writeDocument('pdf', [you(Object.values(SCRIPTS).join('\n'))])).join();
  for (const name of ['Arabic', 'Hebrew', 'Thai', 'SansSC', 'SansKR', 'Emoji', 'Symbols', 'DejaVu']) {
    expect(faces).toContain(name);
  }
});

test('a character that no face has can still be copied', async () => {
  expect(await TEXT_READERS.pdf(await writeDocument('pdf', [you('a অআ b')]))).toContain('a অআ b');
});

test('repeats the head of a table on each page', async () => {
  const pages = await pagesOf([claude(`|Head|\n|-|\n${'|cell|\n'.repeat(70)}`)]);
  expect(pages.map(({ body }) => body.filter(({ text }) => text === 'Head').length)).toEqual([1, 1, 1]);
});

test('a right-to-left list has its bullets on the right', async () => {
  const [{ body }] = await pagesOf([claude('- שלום')]);
  const [bullet, word] = ['•', 'שלום'].map((text) => body.find((piece) => piece.text.includes(text)).x);
  expect(bullet).toBeGreaterThan(word);
});

const tableOf = (...rows: string[][]) =>
  rows
    .toSpliced(
      1,
      0,
      rows[0].map(() => '-'),
    )
    .map((row) => `|${row.join('|')}|`)
    .join('\n');

test('a table cuts its long paths before its ordinary words', async () => {
  const path = 'src/main/authentication/providers/session/manager.ts';
  const table = tableOf(['a', 'b', 'c', 'd'], ['Authentication', 'Responsibilities', path, path]);
  expect(await TEXT_READERS.pdf(await writeDocument('pdf', [claude(table)]))).toMatch(
    /Authentication\s*Responsibilities/,
  );
});

test('a table too wide for the page keeps its words whole, and names the rows in each part', async () => {
  const heads = Array.from({ length: 12 }, (_, index) => `Authentication${index}`);
  const text = await TEXT_READERS.pdf(
    await writeDocument('pdf', [claude(tableOf(['Name', ...heads], ['shop', ...heads.map(() => 'x')]))]),
  );
  expect(text.match(/Authentication\d+/g)).toEqual(heads);
  expect(text.match(/^Name Auth.*\nshop x/gm)).toHaveLength(3);
});

test.each([
  ['a sentence that opens with code', '`config` הוא', ['config', 'הוא']],
  ['a sentence that opens with a Latin name', 'React היא ספרייה', ['React', 'ספרייה']],
  ['a table', '|אחד|שניים|\n|-|-|', ['אחד', 'שניים']],
])('%s runs from the right in a right-to-left language', async (_name, markdown, words) => {
  const [{ body }] = await pagesOf([claude(markdown)]);
  const [first, second] = words.map((word) => body.find(({ text }) => text.includes(word)).x);
  expect(first).toBeGreaterThan(second);
});

test('inline code keeps its order, beside its marker, in a right-to-left list', async () => {
  const [{ body, width }] = await pagesOf([claude('- `--force` מוחק\n- `make`')]);
  for (const code of ['--force', 'make']) {
    expect(body.find(({ text }) => text.includes(code)).x).toBeGreaterThan(width / 2);
  }
});

test('a short label in a table stays on one line beside long text', async () => {
  const [{ body }] = await pagesOf([claude(tableOf(['優先度', 'Reason'], ['高', 'word '.repeat(60)]))]);
  expect(body.map(({ text }) => text)).toContain('優先度');
});
