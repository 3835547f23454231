import { cleanText } from '../../../shared/clean-text';
import { formatLocalDateTime, oneLine, pluralize } from '../../../shared/format-values';
import type { Message } from '../../../shared/model/message';
import { baseName } from '../../../shared/model/session';
import { partsOf, type SessionFacts } from '../../../shared/transcript';
import { MASK } from '../../redaction';
import type { WriterInput } from '../writer';
import { Lookups, ToolPrinter } from './tools';
import { hang, WIDTH } from './wrap';

const RULE = '─'.repeat(WIDTH);
const CHUNK_CHARS = 64 * 1024;

/** A point just before a prompt. Later messages do not change what was written up to it. */
export interface Checkpoint {
  seq: number;
  /** Where the text between the banner and this point lies in the file, in UTF-16 units. */
  start: number;
  end: number;
  /** How many secrets were masked in the tool activity of that text. */
  masked: number;
}

export interface Resumption {
  /** An earlier file of the same conversation, whose text is taken over up to its checkpoint. */
  earlier?: Checkpoint & { text: string };
  onCheckpoint?: (checkpoint: Checkpoint) => void;
}

/** The conversation as the terminal showed it. Snapshots are written in this format. */
export function* write(input: WriterInput, { earlier, onCheckpoint }: Resumption = {}): Generator<string> {
  const { facts, summary } = input.transcript;
  const maskedSecrets = () => input.activity.maskedSecrets() + (earlier?.masked ?? 0);
  const maskedInProse = input.activity.maskedSecrets();
  let chunk = `${banner(facts)}\n`;
  const start = chunk.length;
  if (earlier) chunk += earlier.text.slice(earlier.start, earlier.end);
  else if (summary) chunk += `${hang('✻ ', `Summary of the earlier conversation\n\n${cleanText(summary)}`)}\n`;

  let [written, marks] = [0, 0];
  const atPrompt = (seq: number) =>
    onCheckpoint?.({ seq, start, end: written + chunk.length, masked: maskedSecrets() - maskedInProse });
  for (const item of items(input, earlier?.seq ?? 0, atPrompt)) {
    chunk += `${item}\n`;
    if (chunk.length < CHUNK_CHARS) continue;
    yield chunk;
    [written, marks, chunk] = [written + chunk.length, marks + countMarks(chunk), ''];
  }
  // Some secrets were masked in text that is not shown, and a log can hold marks of its own.
  const masked = Math.min(marks + countMarks(chunk), maskedSecrets());
  yield `${chunk}${masked > 0 ? `${pluralize(masked, 'secret')} masked.\n\n` : ''}${RULE}\n`;
}

function countMarks(text: string): number {
  return text.split(MASK).length - 1;
}

function* items(input: WriterInput, fromSeq: number, atPrompt: (seq: number) => void): Generator<string> {
  // The transcript holds the same prose in the same order, and has masked it already.
  const parts = input.transcript.turns.flatMap((turn) => turn.parts);
  let partsUsed = 0;
  const tools = new ToolPrinter(input);
  const lookups = new Lookups();
  const messages = [...input.activity.messages()];
  for (const [index, message] of messages.entries()) {
    input.progress(index, messages.length);
    const own = parts.slice(partsUsed, (partsUsed += partsOf(message).length));
    if (message.seq < fromSeq) continue;
    if (message.kind === 'tool' && !lookups.add(message)) yield* [...lookups.take(), tools.call(message)];
    if (message.kind !== 'prompt' && message.kind !== 'reply') continue;

    const text = own.map((part) => (part.type === 'image' ? `[${part.label}]` : cleanText(part.text))).join('\n');
    if (text.trim() === '') continue;
    const output = shellOutputAfter(message, messages[index + 1]);
    yield* lookups.take();
    if (message.kind === 'prompt') atPrompt(message.seq);
    yield hang(message.kind === 'prompt' ? '❯ ' : '⏺ ', text) + (output ? tools.output(output) : '');
  }
  yield* lookups.take();
}

function shellOutputAfter(message: Message, next: Message | undefined): Message | null {
  return message.kind === 'prompt' && message.form === 'shell' && next?.kind === 'output' ? next : null;
}

function banner({ projectPath, startedAt, branch, sessionId }: SessionFacts): string {
  const line = (logo: string, text: string) => hang(logo, oneLine(cleanText(text)), logo.length);
  return [
    `${RULE}\n`,
    line(' ▐▛███▜▌   ', `Claude Code · ${baseName(projectPath)}`),
    line('▝▜█████▛▘  ', `${formatLocalDateTime(startedAt)} · Branch: ${branch ?? 'unknown'}`),
    line('  ▘▘ ▝▝    ', sessionLabel(sessionId)),
    `${RULE}\n`,
  ].join('');
}

/** How a banner names its session. */
export function sessionLabel(sessionId: string): string {
  return `Session: ${sessionId.slice(0, 8)}`;
}
