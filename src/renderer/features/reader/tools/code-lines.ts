import { structuredPatch } from 'diff';
import * as v from 'valibot';
import { cleanText } from '../../../../shared/clean-text';
import type { MessageDetail } from '../../../../shared/model/message';

export interface CodeLine {
  type: 'plain' | 'added' | 'removed' | 'gap';
  number: number | null;
  text: string;
}

const EditSchema = v.object({ old_string: v.string(), new_string: v.string() });
const HUNK_HEADER = /^@@(?: (\d+) (\d+))?$/;
const NUMBERED_LINE = /^ *(\d+)(?:→|\t|$)/;
/** Comparing takes time in the square of the changed lines. Past this many, an edit is shown as one replacement. */
const MAX_CHANGED_LINES = 500;

/**
 * What an editing call changed, as the lines of a unified diff; null for any other call. Each hunk opens with `@@`,
 * and with its first old and new line numbers where the log has them.
 */
export function editAsDiff(tool: string, { input, patch }: MessageDetail): string | null {
  if (patch) {
    return patch.flatMap(({ oldStart, newStart, lines }) => [`@@ ${oldStart} ${newStart}`, ...lines]).join('\n');
  }
  if (tool === 'Write' && typeof input?.content === 'string') return `@@ 0 1\n${marked('+', input.content)}`;
  const edits = tool === 'MultiEdit' ? input?.edits : [input];
  if (!tool.endsWith('Edit') || !v.is(v.array(EditSchema), edits)) return null;
  return edits.map((edit) => compare(edit.old_string, edit.new_string)).join('\n');
}

function compare(before: string, after: string): string {
  const patch = structuredPatch('', '', `${before}\n`, `${after}\n`, '', '', { maxEditLength: MAX_CHANGED_LINES });
  if (!patch || !before || !after) {
    return ['@@', before && marked('-', before), after && marked('+', after)].filter(Boolean).join('\n');
  }
  return patch.hunks.flatMap(({ lines }) => ['@@', ...lines]).join('\n');
}

function marked(mark: string, text: string): string {
  return mark + text.replace(/\n$/, '').replaceAll('\n', `\n${mark}`);
}

export function diffLines(diff: string): CodeLine[] {
  let next: { old: number; new: number } | null = null;
  return diff.split('\n').flatMap((line, index): CodeLine[] => {
    const header = HUNK_HEADER.exec(line);
    if (header) {
      next = header[1] === undefined ? null : { old: Number(header[1]), new: Number(header[2]) };
      return index === 0 ? [] : [{ type: 'gap', number: null, text: '' }];
    }
    // `\ No newline at end of file`
    if (line.startsWith('\\')) return [];
    const type = line.startsWith('+') ? 'added' : line.startsWith('-') ? 'removed' : 'plain';
    const number = next && (type === 'removed' ? next.old : next.new);
    if (next && type !== 'added') next.old++;
    if (next && type !== 'removed') next.new++;
    return [{ type, number, text: oneCleanLine(line.slice(1)) }];
  });
}

export function isNumberedFile(text: string): boolean {
  return /^ *\d+[→\t]/.test(text);
}

/** The lines of a file as the Read tool numbers them. A line without a number is the client's, not the file's. */
export function fileLines(text: string): CodeLine[] {
  return text.split('\n').flatMap((line): CodeLine[] => {
    const prefix = NUMBERED_LINE.exec(line);
    return prefix
      ? [{ type: 'plain', number: Number(prefix[1]), text: oneCleanLine(line.slice(prefix[0].length)) }]
      : [];
  });
}

function oneCleanLine(line: string): string {
  return cleanText(line).replaceAll('\n', '');
}
