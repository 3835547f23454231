import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import * as v from 'valibot';
import { LineCounter, parseDocument } from 'yaml';
import { AppError, messageOf } from '../../shared/errors';
import { formatBytes, shorten } from '../../shared/format-values';
import { isObject } from '../claude-log/json';

/** Room for 20,000 session ids. */
const MAX_CONFIG_BYTES = 1_000_000;

// Each message says what the key allows. A key that is left blank has its default.
const choice = <const Value extends string>(...values: [Value, ...Value[]]) =>
  v.nullish(v.picklist(values, `one of ${values.join(' | ')}`), values[0]);
const flag = (fallback: boolean) => v.nullish(v.boolean('true or false'), fallback);
const folder = (fallback: string) =>
  v.nullish(v.pipe(v.string('a folder'), v.trim(), v.regex(/^\P{Cc}+$/u, 'a folder')), fallback);
const sessionIds = v.nullish(
  v.array(v.pipe(v.string('a list of session ids'), v.trim(), v.toLowerCase()), 'a list of session ids'),
  (): string[] => [],
);
const mapping = <Entries extends v.ObjectEntries>(entries: Entries) => {
  const keys = Object.keys(entries).join(', ');
  return v.pipe(v.custom<object>(isObject, `a mapping with the keys ${keys}`), v.strictObject(entries, keys));
};

const ConfigSchema = mapping({
  out: folder('docs/sessions'),
  include: sessionIds,
  exclude: sessionIds,
  tools: choice('strip', 'keep'),
  thinking: choice('drop', 'keep'),
  images: choice('extract', 'marker'),
  imageDir: folder('images'),
  subagents: choice('ignore', 'capture'),
  skipEmpty: flag(true),
  skipActive: flag(false),
  activeGraceMinutes: v.nullish(v.pipe(v.number('a number, 0 or more'), v.minValue(0, 'a number, 0 or more')), 30),
  commits: flag(false),
  index: v.nullish(
    mapping({
      enabled: flag(true),
      preamble: v.nullish(v.string('text or null'), ''),
      listExcluded: choice('count', 'ids', 'none'),
    }),
    {},
  ),
});

export type Config = v.InferOutput<typeof ConfigSchema>;

/** Reads YAML or JSON. An error names the file, the key and what the key allows. */
export function readConfig(path: string): Config {
  const result = v.safeParse(ConfigSchema, parseFile(path) ?? {}, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const key = shorten((issue.path ?? []).flatMap((step) => (step.type === 'array' ? [] : step.key)).join('.'), 60);
  if (issue.type === 'strict_object') {
    throw invalid(path, `\`${key}\` is an unknown key. The keys are ${issue.message}.`);
  }
  // A link could pass any file off as the config, so one that is not a config is never quoted.
  if (key === '') throw invalid(path, `The file must be ${issue.message}.`);
  throw invalid(path, `\`${key}\` must be ${issue.message}, not ${shorten(issue.received, 60)}.`);
}

export function defaultConfig(): Config {
  return v.parse(ConfigSchema, {});
}

function parseFile(path: string): unknown {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw invalid(path, stats ? 'It is not a regular file.' : 'There is no such config file.');
  if (stats.size > MAX_CONFIG_BYTES) throw invalid(path, `A config may be ${formatBytes(MAX_CONFIG_BYTES)} at most.`);
  const bytes = readFileSync(path);
  if (!isUtf8(bytes) || bytes.includes(0)) throw invalid(path, 'It is not UTF-8. Save it as UTF-8.');

  const lineCounter = new LineCounter();
  // The parser takes a lone carriage return for text, so a first comment would swallow the whole file.
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const [error] = document.errors;
  if (error) {
    const format = path.endsWith('.json') ? 'JSON' : 'YAML';
    throw invalid(path, `Line ${lineCounter.linePos(error.pos[0]).line} is not valid ${format}: ${error.message}`);
  }
  try {
    return document.toJS();
  } catch (cause) {
    throw invalid(path, messageOf(cause));
  }
}

function invalid(path: string, reason: string): AppError {
  return new AppError('usage', `${path}: ${reason}`);
}
