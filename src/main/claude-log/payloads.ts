import type { ByteRange, DiffHunk, ImageRef, Message, MessageDetail } from '../../shared/model/message';
import { blocksOf, imageRefsOf, imagesOf, textOf, textsOf } from './blocks';
import { asArray, asNumber, asObject, asString, type JsonObject } from './json';
import { MAX_LINE_BYTES, MAX_NESTING, parseLine } from './lines';
import { shellOutput, withoutTrailingContext } from './user-text';

/** Gives the bytes of a range of the log that a message came from. */
export type RangeReader = (range: ByteRange) => Buffer;

export interface Payload extends Pick<MessageDetail, 'input' | 'text' | 'patch'> {
  images: ImageRef[];
  /** The name of the file in `tool-results` that holds the whole output, when `text` is only a preview. */
  spilledFile: string | null;
}

const SPILLED_OUTPUT = /^<persisted-output>\s{0,8}[^\n]*saved to: ([^\n]+)\s*(?:Preview[^\n]*\n)?/;

/** Reads what a message left in the log: a call's input and result, thinking, or a notice's whole text. */
export function readPayload(message: Message, readRange: RangeReader): Payload {
  const blocks = blocksOf(readRecord(message.record, readRange));
  const plain = (text: string): Payload => ({ input: null, text, patch: null, images: [], spilledFile: null });
  if (message.kind === 'thinking') return plain(asString(blocks[message.block]?.thinking));
  if (message.kind !== 'tool') {
    const text = textsOf(blocks).join('\n');
    return plain(text.startsWith('<bash-std') ? shellOutput(text) : text || message.text);
  }

  const call = asObject(blocks[message.block]);
  const input = isShallow(call.input, MAX_NESTING) ? asObject(call.input) : { input: 'Too deeply nested to show.' };
  if (!message.result) return { ...plain(''), input };
  const record = readRecord(message.result, readRange);
  const results = blocksOf(record);
  const text = withoutTrailingContext(textOf(results.find((block) => block.tool_use_id === call.id)?.content));
  const spilled = SPILLED_OUTPUT.exec(text);
  return {
    input,
    text: spilled ? text.slice(spilled[0].length).replace(/(?:\.\.\.\n)?<\/persisted-output>\s*$/, '') : text,
    patch: readPatch(asObject(record.toolUseResult)),
    images: imageRefsOf(results, message.result, asString(call.id)),
    spilledFile: spilled?.[1]?.trim().split(/[\\/]/).at(-1) ?? null,
  };
}

export function readImage(image: ImageRef, readRange: RangeReader): Buffer | null {
  const logged = imagesOf(blocksOf(readRecord(image.record, readRange)))[image.index];
  return logged?.base64 ? Buffer.from(logged.base64, 'base64') : null;
}

/** All the text of a record, tool input and output included. */
export function searchableTextsOf(record: JsonObject): string[] {
  const texts: string[] = [];
  const pending: unknown[] = [
    record.toolUseResult,
    ...blocksOf(record).flatMap((block) => [block.text, block.thinking, block.input, block.content]),
  ];
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value === 'string') texts.push(value);
    else if (typeof value === 'object' && value !== null) {
      if (asObject(value).type === 'base64') continue;
      for (const [key, child] of Object.entries(value)) if (key !== 'base64') pending.push(child);
    }
  }
  return texts;
}

function readRecord(range: ByteRange, readRange: RangeReader): JsonObject {
  return parseLine(range.length > MAX_LINE_BYTES ? null : readRange(range)) ?? {};
}

function readPatch(details: JsonObject): DiffHunk[] | null {
  const hunks = asArray(details.structuredPatch).map(asObject);
  if (hunks.length === 0) return null;
  return hunks.map((hunk) => ({
    oldStart: asNumber(hunk.oldStart) ?? 1,
    newStart: asNumber(hunk.newStart) ?? 1,
    lines: asArray(hunk.lines).map(asString),
  }));
}

function isShallow(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((child) => isShallow(child, levels - 1));
}
