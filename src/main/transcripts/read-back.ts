import { readFileSync } from 'node:fs';
import { parseDocument } from 'yaml';
import { markFencedLines } from '../../shared/fences';
import { asNumber, asObject, asString, type JsonObject } from '../claude-log/json';

/** What a transcript says about itself, whoever wrote it. */
export interface TranscriptFacts extends BodyFacts {
  id: string;
  created: string;
  turns: number;
  /** Null in a transcript that cctx wrote. */
  logRecords: number | null;
}

export interface BodyFacts {
  /** Null where the headings do not run from 1 to the number of turns. */
  alternation: { repeats: number; opensWithAssistant: boolean } | null;
  /** The file names of the images that it links to. */
  images: string[];
}

export interface TranscriptText {
  frontmatter: string;
  body: string;
}

const HEADING = /^## \[(\d+)\] (Human|Assistant)$/gm;
const IMAGE_LINK = /\]\((?:[^()\s]{0,1000}\/)?([\w.-]{1,100}\.(?:png|jpg|gif|webp))\)/g;
/** Thousands of commits fit. Parsing YAML takes far more memory than its text. */
const MAX_FRONTMATTER_CHARS = 1_000_000;

/** A checkout or an editor may have added carriage returns and a byte-order mark. */
export function readText(path: string): string {
  return readFileSync(path, 'utf8')
    .replace(/^\uFEFF/, '')
    .replaceAll('\r\n', '\n');
}

export function splitTranscript(text: string): TranscriptText {
  const end = text.startsWith('---\n') ? text.indexOf('\n---\n') : -1;
  const length = end === -1 ? 0 : end + '\n---\n'.length;
  return { frontmatter: text.slice(0, length), body: text.slice(length) };
}

/** Null for a text that is not a transcript. */
export function parseTranscript(text: string): (TranscriptFacts & { title: string }) | null {
  const { frontmatter, body } = splitTranscript(text);
  const fields = parseFields(frontmatter.slice(0, -'---\n'.length));
  const [id, created] = [asString(fields.session_id), asString(fields.created)];
  if (id === '' || !/^(?:\d{4}-\d\d-\d\d|unknown)$/.test(created)) return null;
  const turns = asNumber(fields.turns) ?? speakersOf(body)?.length ?? 0;
  const logRecords = asNumber(fields.log_records);
  return { id, title: titleIn(fields), created, turns, logRecords, ...measureBody(body, turns) };
}

/** Parses the title's entry alone, which is several times quicker than the whole frontmatter. */
export function readTitle(text: string): string {
  const entry = /^title:.*(?:\n+ .*)*/m.exec(splitTranscript(text).frontmatter)?.[0];
  return entry ? titleIn(parseFields(entry)) : (parseTranscript(text)?.title ?? '');
}

export function measureBody(body: string, turns: number): BodyFacts {
  const images = [...new Set(Array.from(body.matchAll(IMAGE_LINK), ([, name = '']) => name))];
  let speakers = speakersOf(body);
  // Finding fences is slow, so it waits until a heading seems to stand inside one.
  if (speakers?.length !== turns) speakers = speakersOf(withoutFencedCode(body));
  if (speakers?.length !== turns) return { alternation: null, images };
  const repeats = speakers.filter((speaker, index, all) => speaker === all[index - 1]).length;
  return { alternation: { repeats, opensWithAssistant: speakers[0] === 'Assistant' }, images };
}

function speakersOf(body: string): string[] | null {
  const headings = [...body.matchAll(HEADING)];
  const isInOrder = headings.every(([, number], index) => Number(number) === index + 1);
  return isInOrder ? headings.map(([, , speaker = '']) => speaker) : null;
}

function withoutFencedCode(body: string): string {
  const lines = body.split('\n');
  const isFenced = markFencedLines(body, lines.length);
  return lines.filter((_line, index) => !isFenced[index]).join('\n');
}

function titleIn({ title }: JsonObject): string {
  return typeof title === 'number' ? String(title) : asString(title);
}

function parseFields(yaml: string): JsonObject {
  if (yaml.length > MAX_FRONTMATTER_CHARS) return {};
  try {
    const document = parseDocument(yaml, { prettyErrors: false, logLevel: 'error' });
    return document.errors.length > 0 ? {} : asObject(document.toJS());
  } catch {
    // Aliases without end, or nesting too deep for the stack.
    return {};
  }
}
