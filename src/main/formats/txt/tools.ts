import { cleanText } from '../../../shared/clean-text';
import { oneLine, pluralize, shorten } from '../../../shared/format-values';
import type { Message, MessageDetail, MessageOf } from '../../../shared/model/message';
import { asArray, asObject, asString } from '../../claude-log/json';
import { SUBAGENT_TOOLS, summarizeCall } from '../../claude-log/tool-calls';
import type { WriterInput } from '../writer';
import { hang } from './wrap';

type Call = MessageOf<'tool'>;

const PREVIEW_LINES = { output: 8, write: 5, edit: 12, error: 3 };
const MAX_LINE_CHARS = 220;
const MAX_LABEL_CHARS = 100;
const EDITS = new Set(['Edit', 'MultiEdit']);
const SHELLS = new Set(['Bash', 'PowerShell']);
/** Housekeeping, which gets no bullet. */
const QUIET = new Set(['Skill', 'TodoRead', 'TodoWrite', 'ListDir', 'ToolSearch']);
const HOME_FOLDER = /^(?:\/Users|\/home|[A-Za-z]:\\Users)[\\/][^\\/]+/;

/** A run of reads and searches, which is summed up and not listed. */
export class Lookups {
  private readonly files = new Set<string>();
  private searches = 0;

  /** Returns whether the call is one. */
  add({ name, text }: Call): boolean {
    if (name === 'Read') this.files.add(text);
    else if (name === 'Grep' || name === 'Glob') this.searches++;
    else return false;
    return true;
  }

  /** Ends the run. */
  take(): string[] {
    const read = this.files.size > 0 ? `  Read ${pluralize(this.files.size, 'file')}\n` : '';
    const searched = this.searches > 0 ? `  Searched for ${pluralize(this.searches, 'pattern')}\n` : '';
    this.files.clear();
    this.searches = 0;
    return read || searched ? [read + searched] : [];
  }
}

/** Prints calls, reading the archive only for those with a preview. Text is cleaned, masked and only then cut. */
export class ToolPrinter {
  private readonly activity: WriterInput['activity'];
  private readonly homes: string[];

  constructor({ activity, userHome, transcript }: WriterInput) {
    this.activity = activity;
    // The log may come from another machine.
    this.homes = [userHome, ...(HOME_FOLDER.exec(transcript.facts.projectPath) ?? [])];
  }

  call(call: Call): string {
    if (SHELLS.has(call.name)) {
      const { input, text } = this.activity.detailOf(call);
      const label = shorten(this.safe(asString(input?.description) || asString(input?.command)), MAX_LABEL_CHARS);
      return heading(call.name, label) + (this.refusal(call) ?? this.outputPreview(text));
    }
    const label = this.label(call);
    const name = EDITS.has(call.name) ? 'Update' : SUBAGENT_TOOLS.has(call.name) ? 'Agent' : call.name;
    return heading(name, label) + (this.refusal(call) ?? this.outcome(call, label));
  }

  /** The output of a `!` command. */
  output(message: Message): string {
    return this.outputPreview(this.activity.detailOf(message).text);
  }

  private refusal({ status }: Call): string | null {
    return status === 'refused' ? result(['Refused']) : null;
  }

  private outcome(call: Call, label: string): string {
    if (call.status === 'error') {
      const message = this.safe(this.activity.detailOf(call).text).replace(/<\/?tool_use_error>/g, '');
      return result(preview(filledLines(`Error: ${message.replace(/^Error: /, '')}`), PREVIEW_LINES.error));
    }
    if (call.status === 'pending') return '';
    if (call.name === 'Write') {
      const content = asString(this.activity.detailOf(call).input?.content);
      const lines = preview(linesOf(this.safe(content)), PREVIEW_LINES.write);
      return result([`Wrote ${pluralize(linesOf(content).length, 'line')} to ${label}`, ...lines]);
    }
    if (!EDITS.has(call.name)) return '';
    const { added, removed } = changedLines(this.activity.detailOf(call));
    const counts = `Added ${pluralize(added.length, 'line')}, removed ${pluralize(removed.length, 'line')}`;
    return result([counts, ...preview(linesOf(this.safe(added.join('\n'))), PREVIEW_LINES.edit)]);
  }

  private outputPreview(text: string): string {
    return result(preview(filledLines(this.safe(text)), PREVIEW_LINES.output));
  }

  private label(call: Call): string {
    // A summary that was cut could end in half a secret, so it is made again from masked input.
    const summary = call.text.includes('…') ? summarizeCall(this.maskedInput(call)) : this.safe(call.text);
    const home = this.homes.find((path) => summary.startsWith(path) && /[\\/]/.test(summary.charAt(path.length)));
    if (home) return `~${summary.slice(home.length)}`;
    return /^(?:[A-Za-z]:)?[\\/]/.test(summary) ? summary : shorten(summary, MAX_LABEL_CHARS);
  }

  private maskedInput(call: Call): Record<string, unknown> {
    const fields = Object.entries(this.activity.detailOf(call).input ?? {});
    return Object.fromEntries(fields.map(([key, value]) => [key, typeof value === 'string' ? this.safe(value) : null]));
  }

  private safe(text: string): string {
    return this.activity.mask(cleanText(text));
  }
}

function heading(name: string, label: string): string {
  return hang(QUIET.has(name) ? '  ' : '⏺ ', oneLine(cleanText(name)) + (label && `(${oneLine(label)})`));
}

function result(lines: string[]): string {
  return lines.length > 0 ? hang('  ⎿  ', lines.join('\n'), 5) : '';
}

function preview(lines: string[], limit: number): string[] {
  const cut = (line: string) =>
    line.length > MAX_LINE_CHARS ? `${line.slice(0, MAX_LINE_CHARS).replace(/[\uD800-\uDBFF]$/, '')}…` : line;
  const shown = lines.slice(0, limit).map(cut);
  return lines.length > limit ? [...shown, `… +${pluralize(lines.length - limit, 'line')}`] : shown;
}

function linesOf(text: string): string[] {
  return text === '' ? [] : (text.endsWith('\n') ? text.slice(0, -1) : text).split('\n');
}

function filledLines(text: string): string[] {
  return text.split('\n').filter((line) => line.trim() !== '');
}

/** From the client's own diff; a log without one gives the lines that only one side has. */
function changedLines({ patch, input }: Pick<MessageDetail, 'input' | 'patch'>): {
  added: string[];
  removed: string[];
} {
  if (patch) {
    const marked = (sign: string) =>
      patch.flatMap(({ lines }) => lines.flatMap((line) => (line[0] === sign ? line.slice(1) : [])));
    return { added: marked('+'), removed: marked('-') };
  }
  const edits = [input, ...asArray(input?.edits)].map(asObject);
  const before = edits.flatMap((edit) => linesOf(asString(edit.old_string)));
  const after = edits.flatMap((edit) => linesOf(asString(edit.new_string)));
  const without = (lines: string[], others: Set<string>) => lines.filter((line) => !others.has(line));
  return { added: without(after, new Set(before)), removed: without(before, new Set(after)) };
}
