import { expect, test } from 'vitest';
import { TEXT_READERS, unzipWord, wordToHtml } from './readers';
import { RICH_REPLY, TYPED_PROMPT } from './samples';
import { claude, writeDocument, you } from './write-document';

const sample = await writeDocument('docx', [you(TYPED_PROMPT), claude(RICH_REPLY)]);
const parts = unzipWord(sample);
const html = await wordToHtml(sample);
const bodyOf = async (turns, options?) => unzipWord(await writeDocument('docx', turns, options))['word/document.xml'];

test('headings have outline levels, so the navigation pane works', () => {
  expect(html).toMatch(/<h1 class="title">Parser repair.*<h1>You.*<h2>Claude.*<h3>Overview.*<h4>Steps.*<h5>Closing/s);
  for (const level of [1, 2, 3, 4, 5, 6]) {
    const style = new RegExp(`w:styleId="Heading${level}".*?</w:style>`).exec(parts['word/styles.xml'])[0];
    expect(style).toContain(`<w:outlineLvl w:val="${level - 1}"/>`);
    expect(style).toContain('<w:keepNext/>');
  }
});

test('every style in use is defined', () => {
  const used = new Set(Array.from(parts['word/document.xml'].matchAll(/<w:[pr]Style w:val="(\w+)"/g), ([, id]) => id));
  expect([...used]).toEqual(expect.arrayContaining(['Prompt', 'CodeBlock', 'CodeKeyword', 'Quote', 'TableHeading']));
  for (const id of used) expect(parts['word/styles.xml']).toContain(`w:styleId="${id}"`);
});

test('lists are real, nested, and start at their own number', () => {
  expect(html).toContain('<ol><li>First step<ul><li>nested bullet<ul><li>deeper bullet</li></ul></li>');
  expect(html).toMatch(/<li>☑\tfinished task<\/li><li>☐\topen task/);
  const idOf = (text: string) =>
    parts['word/document.xml']
      .split(text)[0]
      .match(/(?<=<w:numId w:val=")\d+/g)
      .at(-1);
  expect(idOf('Third step')).toBe(idOf('First step'));
  const numbering = new RegExp(`<w:num w:numId="${idOf('Seventh entry')}".*?</w:num>`).exec(
    parts['word/numbering.xml'],
  );
  expect(numbering[0]).toContain('<w:startOverride w:val="7"/>');
});

test('a number too high for Word is written as text', async () => {
  expect(await TEXT_READERS.docx(await writeDocument('docx', [claude('123456. far')]))).toContain('123456.\tfar');
});

test('emphasis, links and tables are what Word calls them', () => {
  expect(html).toContain('<strong>bold</strong>, <em>italic</em>, <strong><em>both</em></strong>, <s>struck</s>');
  expect(html).toContain('<code>inline code</code>');
  expect(html).toContain('<a href="https://example.com/docs?a=1&amp;b=2">safe link</a>');
  expect(html).toContain('<table><thead><tr><th><p>Name</p></th>');
});

test('typed lines keep their indentation and tabs', async () => {
  expect(await TEXT_READERS.docx(sample)).toContain('\n    indented line\n\n\ttabbed line\n');
  expect(parts['word/document.xml']).toContain('<w:t xml:space="preserve">    indented line</w:t>');
});

test('right-to-left text is marked as such', async () => {
  const body = await bodyOf([you('שלום עולם and more')]);
  expect(body).toContain('<w:bidi/></w:pPr><w:r><w:rPr><w:rtl/></w:rPr><w:t>שלום עולם</w:t></w:r>');
});

test('pages are numbered, on the paper of the locale', async () => {
  expect(parts['word/footer1.xml']).toContain('PAGE');
  expect(parts['word/document.xml']).toContain('<w:pgSz w:w="11906" w:h="16838"');
  expect(await bodyOf([], { locale: 'en-US' })).toContain('<w:pgSz w:w="12240" w:h="15840"');
});

test('refuses a conversation too long to build, and names another way', async () => {
  const writing = writeDocument('docx', [you('a\n'.repeat(2_000_001))]);
  await expect(writing).rejects.toMatchObject({ code: 'too-large', message: expect.stringContaining('PDF or HTML') });
});

const paragraphWith = (body: string, text: string) => body.split('<w:p>').find((xml) => xml.includes(text));

test('a line that serves as a heading stays with what follows it', async () => {
  const body = await bodyOf([claude('**Findings**\n\nPlain words.\n\nRun this:\n\n1. **Build**\n   - now')]);
  const isKept = (text: string) => paragraphWith(body, text).includes('<w:keepNext/>');
  expect(['Findings', 'Plain words', 'Run this', 'Build'].map(isKept)).toEqual([true, false, true, true]);
});

test('a heading that opens a list item stands beside its number', async () => {
  expect(paragraphWith(await bodyOf([claude('1. # Install')]), 'Install')).toMatch(/"Heading3".*<w:numPr>/);
});

test('a right-to-left list or table runs from the right throughout', async () => {
  const body = await bodyOf([claude('- `make` בונה\n- `lint`\n\n|אחד|שניים|\n|-|-|')]);
  for (const code of ['make', 'lint']) expect(paragraphWith(body, code)).toContain('<w:bidi/>');
  expect(body).toContain('<w:bidiVisual/>');
});
