import { describe, expect, test } from 'vitest';
import { htmlNodes, openPdf, TEXT_READERS, wordToHtml } from './readers';
import { claude, writeDocument } from './write-document';

const addressesIn = (html) =>
  htmlNodes(html).flatMap(({ attrs = [] }) =>
    attrs.filter(({ name }) => /href|src/.test(name)).map(({ value }) => value),
  );

const LINK_READERS = {
  docx: async (file) => addressesIn(await wordToHtml(file)),
  pdf: async (file) =>
    (await (await (await openPdf(file)).getPage(1)).getAnnotations()).map(({ unsafeUrl }) => unsafeUrl),
  html: async (file) => addressesIn(file),
};

describe.each(Object.keys(LINK_READERS))('%s', (format) => {
  test('only web and mail links are live, and other addresses stay readable', async () => {
    const markdown = [
      '[web](https://example.com/a) [mail](mailto:me@example.com) http://example.com/b%20c',
      '[script](javascript:alert(1)) [file](file:///etc/hosts) [app](ms-word:ofe) [share](//host/x) [code](src/a.ts) [b.ts](lib/b.ts)',
    ].join('\n\n');
    const file = await writeDocument(format, [claude(markdown)]);
    expect(await LINK_READERS[format](file)).toEqual([
      'https://example.com/a',
      'mailto:me@example.com',
      'http://example.com/b%20c',
    ]);
    const text = await TEXT_READERS[format](file);
    for (const address of [
      'b%20c',
      'javascript:alert(1)',
      'file:///etc/hosts',
      'ms-word:ofe',
      'code (src/a.ts)',
      'lib/b.ts',
    ]) {
      expect(text).toContain(address);
    }
  });

  test('a path is shown as it was written', async () => {
    const markdown = String.raw`[a](docs/файл.md) [b](<my notes.md>) [c](C:\src\c.ts) [d](file:///tmp/d.txt) ![e](图.png) [f](&#12;/f)`;
    const file = await writeDocument(format, [claude(markdown.replaceAll(') ', ')\n\n'))]);
    const text = await TEXT_READERS[format](file);
    for (const shown of [
      'a (docs/файл.md)',
      'b (my notes.md)',
      'c (C:\\src\\c.ts)',
      'd (file:///tmp/d.txt)',
      '(图.png)',
    ]) {
      expect(text).toContain(shown);
    }
    expect(await LINK_READERS[format](file)).toEqual([]);
  });

  test('a remote image becomes a labelled link', async () => {
    const file = await writeDocument(format, [claude('![the chart](https://example.com/chart.png)')]);
    expect(await TEXT_READERS[format](file)).toContain('[image: the chart]');
    expect(await LINK_READERS[format](file)).toEqual(['https://example.com/chart.png']);
    expect(file.toString('latin1')).not.toContain('<img');
  });
});
