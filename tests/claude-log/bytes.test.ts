import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LogParser, parseLog } from '../../src/main/claude-log/log-parser';
import { readPayload } from '../../src/main/claude-log/payloads';
import { LogBuilder } from '../support/log-builder';
import { parse, spoken } from '../support/transcripts';

const folder = join(import.meta.dirname, '../fixtures/recorded/projects/-tmp-demo-shop');
const recorded = readdirSync(folder)
  .filter((name) => name.endsWith('.jsonl'))
  .map((name) => readFileSync(join(folder, name), 'utf8'));
const clean = new LogBuilder().exchange('Grüße 日本語', 'Hi 🍵').text();
const [prompt, reply] = clean.split('\n') as [string, string];

test.for([
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\ufeff${clean}`],
  ['blank lines and padding', `\n \n  ${prompt}\t\n\n${reply}\n\n`],
  ['no last newline', clean.trimEnd()],
  ['malformed lines', `{"type":\n${prompt}\nnull\n[1]\n"text"\n\0\0\0\n${reply}\n`],
  ['a half-written last line', clean + prompt.slice(0, 80)],
  ['a record appended to a half-written one', `${prompt}\n${reply.slice(0, 50)}${reply}\n`],
  ['a line written twice', `${prompt}\n${reply}\n${reply}\n`],
])('a log with %s reads like a clean one', ([, text]) => {
  expect(spoken(text!)).toEqual(['you: Grüße 日本語', 'claude: Hi 🍵']);
});

test('a record past the limits is refused alone', () => {
  const nested = `{"type":"user","message":${'['.repeat(2_000_000)}${']'.repeat(2_000_000)}}`;
  const { messages } = parse(`${prompt}\n${nested}\n${reply}\n`);
  expect(messages.map(({ kind }) => kind)).toEqual(['prompt', 'notice', 'reply']);
  expect(messages[1]!.text).toMatch(/4\.0 MB is too large or too deeply nested/);

  const parser = new LogParser();
  const megabyte = Buffer.alloc(1024 * 1024, 'x');
  for (let count = 0; count < 129; count++) parser.push(megabyte);
  parser.push(Buffer.from(`\n${clean}`));
  expect(parser.drain().messages.map(({ kind }) => kind)).toEqual(['notice', 'prompt', 'reply']);
});

test('any field of any record can be anything', () => {
  const leaves = (value: any): [any, string][] =>
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((key): [any, string][] => [[value, key], ...leaves(value[key])])
      : [];
  const changes = fc.array(fc.tuple(fc.nat(), fc.jsonValue({ maxDepth: 2 })), { minLength: 100, maxLength: 300 });
  fc.assert(
    fc.property(fc.constantFrom(...recorded), changes, (text, edits) => {
      const records = text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      const slots = records.flatMap(leaves);
      for (const [position, value] of edits) {
        slots[position % slots.length]![0][slots[position % slots.length]![1]] = value;
      }
      const bytes = Buffer.from(records.map((record) => `${JSON.stringify(record)}\n`).join('') + clean);
      const { messages } = parseLog(bytes);
      for (const message of messages) {
        expect(readPayload(message, ({ offset, length }) => bytes.subarray(offset, offset + length)).text).toBeTypeOf(
          'string',
        );
      }
      expect(messages.at(-1)?.text).toBe('Hi 🍵');
    }),
    { seed: 1, numRuns: 150 },
  );
});
