import { cleanText } from '../../shared/clean-text';
import { closeOpenFence, fenced, markFencedLines } from '../../shared/fences';
import type { Message, MessageDetail, MessageKind } from '../../shared/model/message';
import { partsOf, type ImagePart } from '../../shared/transcript';
import { speakerOf, TurnCounter } from '../../shared/visibility';
import type { ContentPolicy, TranscriptTurn } from '../../library/types';

/** What a thread's messages are written with. */
interface TurnContext {
  policy: ContentPolicy;
  mask: (text: string) => string;
  detailOf: (message: Message) => Pick<MessageDetail, 'input' | 'text' | 'hasMore'>;
  /** A link or a marker, as Markdown. */
  writeImage: (image: ImagePart) => string;
}

const TURN_HEADING = /^## \[\d+\] (?:Human|Assistant)$/m;

/** The kinds of message that a transcript is made from. */
export function kindsKeptBy({ tools, thinking }: ContentPolicy): MessageKind[] {
  const kinds: MessageKind[] = ['prompt', 'reply', 'compaction'];
  if (tools === 'keep') kinds.push('tool', 'output');
  if (thinking === 'keep') kinds.push('thinking');
  return kinds;
}

/**
 * Writes the turns of a thread, from its messages of the kept kinds that were not rewound.
 * Tool calls and thinking never open a turn, so a turn has the same number under every policy.
 */
export function writeTurns(messages: Message[], lane: string, context: TurnContext): TranscriptTurn[] {
  const turns: TranscriptTurn[] = [];
  const counter = new TurnCounter();
  let activity: string[] = [];
  const settleActivity = () => {
    const last = turns.at(-1);
    if (!last || activity.length === 0) return;
    if (last.speaker === 'Human') last.activity = activity.join('\n\n');
    else last.text += `\n\n${activity.join('\n\n')}`;
    activity = [];
  };

  for (const message of messages) {
    const speaker = speakerOf(message, lane);
    if (!speaker) {
      activity.push(...writeActivity(message, context));
      continue;
    }
    const blocks = partsOf(message).map((part) =>
      part.type === 'image' ? context.writeImage(part) : writeProse(part.text, context.mask),
    );
    if (speaker === 'you') settleActivity();
    const text = (speaker === 'you' ? blocks : [...activity.splice(0), ...blocks]).join('\n\n');
    const last = turns.at(-1);
    if (counter.add(speaker) || !last) turns.push({ speaker: speaker === 'you' ? 'Human' : 'Assistant', text });
    else last.text += `\n\n${text}`;
  }
  settleActivity();
  return turns;
}

/** Control codes go before masking, since one in the middle of a secret would hide it. */
export function writeProse(logged: string, mask: TurnContext['mask']): string {
  const text = closeOpenFence(mask(cleanText(logged)).trimEnd().replace(/^\n+/, ''));
  if (!TURN_HEADING.test(text)) return text;
  // A pasted transcript must not add turns to this one.
  const lines = text.split('\n');
  const isFenced = markFencedLines(text, lines.length);
  return lines.map((line, index) => (!isFenced[index] && TURN_HEADING.test(line) ? `\\${line}` : line)).join('\n');
}

function writeActivity(message: Message, { mask, detailOf }: TurnContext): string[] {
  if (message.kind === 'compaction') return [];
  const { input, text, hasMore } = detailOf(message);
  const clean = (value: string) => mask(cleanText(value));
  const output = clean(text).trimEnd() + (hasMore ? '\n[The rest is in the raw thread.]' : '');
  if (message.kind !== 'tool') return [fenced(output, message.kind)];

  const name = clean(message.name).replace(/[^\w.:-]/g, '_');
  // Each string is masked before its line breaks are escaped, and the whole once more for a key that gives a value away.
  const call = JSON.stringify(input, (_key, value: unknown) => (typeof value === 'string' ? clean(value) : value), 2);
  return [fenced(clean(call), `tool_use:${name}`), ...(message.result ? [fenced(output, `tool_result:${name}`)] : [])];
}
