import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { cleanText } from '../../shared/clean-text';
import { AppError } from '../../shared/errors';
import { inlineCode } from '../../shared/fences';
import { oneLine, pluralize } from '../../shared/format-values';
import { escapeInline } from '../../shared/session-markdown';
import { UNTITLED } from '../db/queries-sessions';
import type { Config } from './config';
import { toLink } from './images';
import type { FolderEntry } from './ledger';
import { replaceFile } from './out-folder';
import type { Run } from './plan';
import { readText, readTitle } from './read-back';

export interface IndexContent {
  settings: Config['index'];
  rows: FolderEntry[];
  /** How many of the rows have no log on this machine. */
  carried: number;
  withheld: string[];
}

const HEADING = '# Claude Code sessions';

/** Returns whether the page changed. A page that someone else wrote is never replaced. */
export function writeIndex(path: string, content: IndexContent, { outDir, isDryRun }: Run): boolean {
  const old = lstatSync(path, { throwIfNoEntry: false })?.isFile() ? readText(path) : '';
  if (old.trim() !== '' && !old.split('\n').includes(HEADING)) {
    const advice = 'Move it, choose another `out`, or set `index.enabled` to false.';
    throw new AppError('failed', `${path} is not an index of transcripts, and was left alone. ${advice}`);
  }
  const page = renderIndex(content, outDir);
  if (page !== old && !isDryRun) replaceFile(path, page);
  return page !== old;
}

export function titleOf(entry: FolderEntry, outDir: string): string {
  return oneLine(cleanText((entry.title ??= readTitle(readText(join(outDir, entry.name)))))) || UNTITLED;
}

function renderIndex({ settings, rows, carried, withheld }: IndexContent, outDir: string): string {
  const ids = settings.listExcluded === 'ids' ? `: ${withheld.map(idCode).join(', ')}` : '';
  const table = rows.map((entry) => {
    const link = `[${escapeInline(titleOf(entry, outDir))}](${toLink(entry.name)})`;
    const cells = [entry.created, link, String(entry.turns), idCode(entry.id)];
    return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  });
  const blocks = [
    HEADING,
    '`omniscio extract` writes this page, and replaces any edit on its next run.',
    cleanText(settings.preamble).trim(),
    'A turn is one prompt, or all that Claude said between two prompts. Its number stays as the session goes on, unless ' +
      'the session is rewound past it or a transcript from cctx is written anew.',
    describeAlternation(rows),
    carried > 0 && `Carried over from this folder, with no log on this machine: ${pluralize(carried, 'transcript')}.`,
    withheld.length > 0 &&
      settings.listExcluded !== 'none' &&
      `${pluralize(withheld.length, 'session')} withheld by the config${ids}.`,
    ['| Created | Title | Turns | Session ID |', '| --- | --- | --- | --- |', ...table].join('\n'),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function describeAlternation(rows: FolderEntry[]): string {
  const measured = rows.flatMap((entry) => entry.alternation ?? []);
  const repeats = measured.reduce((sum, { repeats: count }) => sum + count, 0);
  const openings = measured.filter(({ opensWithAssistant }) => opensWithAssistant).length;
  const exceptions = [
    repeats > 0 && `the same speaker has two turns in a row in ${pluralize(repeats, 'place')}`,
    openings > 0 && `Assistant speaks first in ${pluralize(openings, 'transcript')}`,
  ].filter(Boolean);
  const finding =
    exceptions.length === 0
      ? 'The speakers alternate throughout: odd turns are Human and even turns are Assistant.'
      : `The speakers do not always alternate, so go by a turn's heading: ${exceptions.join(', and ')}.`;
  const unmeasured = rows.length - measured.length;
  if (unmeasured === 0) return finding;
  return `${finding} This leaves out ${pluralize(unmeasured, 'transcript')} whose headings do not match the turn count.`;
}

function idCode(id: string): string {
  return inlineCode(oneLine(cleanText(id)));
}
