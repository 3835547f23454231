import { expect, test } from 'vitest';
import { htmlNodes } from './readers';
import { png, RICH_REPLY, TYPED_PROMPT } from './samples';
import { claude, image, writeDocument, you } from './write-document';

const attribute = (node, name: string) => node.attrs?.find((candidate) => candidate.name === name)?.value;

test('markup in any text stays text', async () => {
  const markup = '</title></style>"><script>alert(1)</script><img src=x onerror=alert(1)><iframe src=//a.b>';
  const reply = claude(
    `${markup}\n\n\`\`\`${markup}\n${markup}\n\`\`\`\n[a](<https://a.b/" onclick="x>) ![${markup}](y)`,
  );
  const turns = Array.from({ length: 5 }, () => [you(markup), reply]).flat();
  const nodes = htmlNodes(await writeDocument('html', turns, { title: markup, summary: markup }));
  expect(nodes.filter(({ nodeName }) => /script|img|iframe/.test(nodeName))).toEqual([]);
  expect(nodes.flatMap(({ attrs = [] }) => attrs).filter(({ name }) => name.startsWith('on'))).toEqual([]);
});

test('needs nothing from outside, and its policy forbids scripts and requests', async () => {
  const file = await writeDocument('html', [you('See', image(png(4, 4))), claude(RICH_REPLY)]);
  const nodes = htmlNodes(file);
  const policy = nodes.find((node) => attribute(node, 'http-equiv') === 'Content-Security-Policy');
  expect(attribute(policy, 'content')).toMatch(/^default-src 'none'; style-src 'unsafe-inline'; img-src data:;/);
  expect(nodes.flatMap((node) => attribute(node, 'src') ?? [])).toEqual([
    expect.stringMatching(/^data:image\/png;base64,/),
  ]);
  expect(file.toString()).not.toMatch(/<link|<script|@import|url\(/);
});

test('typed text is kept exactly', async () => {
  const typed = htmlNodes(await writeDocument('html', [you(TYPED_PROMPT)])).find(
    (node) => attribute(node, 'class') === 'typed',
  );
  expect(typed.childNodes.map(({ value }) => value)).toEqual([TYPED_PROMPT]);
});

test('a long conversation gets an index of its prompts', async () => {
  const turns = ['a', 'b', 'c', 'd', 'e'].flatMap((text) => [you(text), claude('reply')]);
  const nodes = htmlNodes(await writeDocument('html', turns));
  const prompts = nodes.filter((node) => attribute(node, 'class') === 'you').map((node) => `#${attribute(node, 'id')}`);
  expect(prompts).toHaveLength(5);
  expect(nodes.flatMap((node) => attribute(node, 'href') ?? [])).toEqual(prompts);
});

test('right-to-left text runs from the right even when it opens with code', async () => {
  const html = String(await writeDocument('html', [claude('`make` בונה\n\n|אחד|שניים|\n|-|-|')]));
  expect(html).toContain('<p dir="rtl"><code>make');
  expect(html).toContain('dir="rtl"><table>');
});

test('a diagram scrolls sideways where other code wraps', async () => {
  const blocks = ['┌───┐', '+---+', 'a + b'].map((code) => `~~~\n${code}\n~~~`);
  const html = String(await writeDocument('html', [claude(blocks.join('\n'))]));
  expect(html.match(/<pre[^>]*>/g).map((tag) => tag.includes('drawing'))).toEqual([true, true, false]);
});
