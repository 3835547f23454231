import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TEXT_READERS } from './readers';
import { RICH_REPLY, SCRIPTS, TYPED_PROMPT } from './samples';
import { claude, writeDocument, you } from './write-document';

const numbered = (count: number) => Array.from({ length: count }, (_, index) => `w${index}z`);
const withoutSpace = (text: string) => text.replace(/\s/g, '');

describe.each(Object.keys(TEXT_READERS))('%s', (format) => {
  const roundTrip = async (turns, options?) => TEXT_READERS[format](await writeDocument(format, turns, options));
  const expectEachOnce = async (markdown: string, words: string[]) => {
    const found = withoutSpace(await roundTrip([claude(markdown)])).match(/w\d+z/g) ?? [];
    expect(found.toSorted()).toEqual(words.toSorted());
  };

  test('holds every word of the title, the summary and the turns', async () => {
    const text = await roundTrip([you(TYPED_PROMPT), claude(RICH_REPLY)], { summary: 'Earlier *findings*' });
    const prose = RICH_REPLY.replace(/\(https.*?\)|```ts|\[x\]/g, '');
    for (const word of `Parser repair Earlier findings ${TYPED_PROMPT} ${prose}`.match(/[a-z]+/gi)) {
      expect(text).toContain(word);
    }
  });

  test("keeps the tags and Markdown of the person's typing as text", async () => {
    const text = await roundTrip([you(TYPED_PROMPT)]);
    expect(text).toContain('Please fix <div class="a"> & **this**:\n');
    expect(text).toContain('# not a heading');
  });

  test.each(Object.entries(SCRIPTS))('gives back %s text', async (_, sample) => {
    const text = await roundTrip([you(sample), claude(`**${sample}**\n\n\`\`\`\n${sample}\n\`\`\``)]);
    expect(withoutSpace(text).split(withoutSpace(sample))).toHaveLength(4);
  });

  test('is not spoiled by ANSI codes, control characters or broken surrogates', async () => {
    const dirty = '\x1b[31mred\x1b[0m\x00\x08\uffff\ufffeend\fnext \ud83d';
    const text = await roundTrip([you(dirty), claude(`${dirty} &#12;&#xFFFF;\n\n    ${dirty}`)], { title: dirty });
    expect(text.match(/redend/g).length).toBeGreaterThanOrEqual(4);
    expect(text).not.toMatch(/\[31m|[^\P{Cc}\t\n]|[\ufffe\uffff]|\p{Cs}/u);
  });

  test('loses nothing in deep nesting', async () => {
    const words = numbered(150);
    await expectEachOnce(words.map((word, depth) => `${'  '.repeat(depth)}- ${word}`).join('\n'), words);
    await expectEachOnce(words.map((word, depth) => `${'>'.repeat(depth + 1)} ${word}\n`).join('\n'), words);
  });

  test('loses nothing in a table of 100 columns', async () => {
    const words = numbered(300);
    const row = (index: number) => `|${words.slice(index * 100, index * 100 + 100).join('|')}|`;
    const text = await roundTrip([claude([row(0), '|-'.repeat(100), row(1), row(2)].join('\n'))]);
    for (const word of words) expect(withoutSpace(text)).toContain(word);
  });

  test('loses nothing in a cell or a line of code longer than a page', async () => {
    const words = numbered(2500);
    await expectEachOnce(`| | |\n|-|-|\n|${words.join(' ')}| |`, words);
    await expectEachOnce(`\`\`\`js\n${words.join('+')}\n\`\`\``, words);
  });

  test('loses nothing of an unbroken word many pages long', async () => {
    const word = numbered(12_000).join('');
    expect(withoutSpace(await roundTrip([you(word), claude(word)])).split(word)).toHaveLength(3);
  });

  test('keeps surplus table cells and link definitions', async () => {
    await expectEachOnce('|w0z|w1z|\n|-|-|\n|`w2z | w3z`|w4z|w5z|\n\n[^1]: w6z "w7z"', numbered(8));
  });

  test('writes a session with no turns', async () => {
    expect(await roundTrip([])).toContain('Parser repair');
  });

  test('reports progress, and stops when that throws', async () => {
    const turns = numbered(6).map((word) => claude(word));
    const seen: number[] = [];
    const progress = (done: number, total: number) => {
      seen.push(done / total);
      if (done === 3) throw new Error('Cancelled.');
    };
    await expect(writeDocument(format, turns, { progress })).rejects.toThrow('Cancelled.');
    expect(seen).toEqual([0, 1 / 6, 2 / 6, 3 / 6]);
  });

  test('writes a readable file from any mixture of markup and characters', async () => {
    const blocks = '\n,\n\n,\n- ,\n1. ,\n> ,\n# ,\n```js\n,\n|a|b|\n|-|-|\n|,\n    ,\n- [x] ,\t, '.split(',');
    const inline =
      '| ` ** _ ~~ [a](http://a.b/é) ![](x) < & ]]> \\ ( \x1b[ \ud800 \u200d \u202e \u2067 \u0301 \u094d \ufe0f';
    const markup = fc.constantFrom(...blocks, ...inline.split(' '), ...Object.values(SCRIPTS));
    const text = fc
      .array(fc.oneof(markup, markup, fc.string({ unit: 'binary', maxLength: 4 })), { maxLength: 60, size: 'max' })
      .map((pieces) => pieces.join(''));
    await fc.assert(
      fc.asyncProperty(fc.array(text, { minLength: 8, maxLength: 8 }), async ([title, ...texts]) => {
        const turns = texts.flatMap((text) => [you(text), claude(text)]);
        expect(await roundTrip([...turns, claude('The end')], { title })).toContain('The end');
      }),
      { seed: 20_270_102, numRuns: 8 },
    );
  });
});

test.each(['docx', 'pdf', 'html'])(
  '%s reads emphasis that ends in Chinese, Japanese or Korean punctuation',
  async (format) => {
    const file = await writeDocument(format, [
      claude('**注意：**这是重点\n\nこれは**「重要」**です\n\n**스크립트(script)**는'),
    ]);
    expect(withoutSpace(await TEXT_READERS[format](file))).toContain(
      '注意：这是重点これは「重要」です스크립트(script)는',
    );
  },
);
