import { formatCount } from '../../shared/format-values';
import { asArray, asObject, asString, type JsonObject } from './json';

/** Twice what a context of a million tokens holds. Indexing a text takes some twenty times its size in memory. */
export const MAX_TEXT_CHARS = 8_000_000;
/** Each block can become a message. Real records have a few. */
const MAX_BLOCKS = 1000;
/** Ids, paths and names are always kept. */
const SHORT_CHARS = 1024;

export function hasTooManyBlocks(record: JsonObject): boolean {
  return asArray(asObject(record.message).content ?? record.content).length > MAX_BLOCKS;
}

/**
 * Puts a note in the place of each text that takes a record past `MAX_TEXT_CHARS`. Tool input and output lose nothing
 * by it, since they are read from the archive when they are shown.
 */
export function dropLongTexts(record: JsonObject): void {
  let room = MAX_TEXT_CHARS;
  const visit = (holder: object) => {
    // An image's size is worked out from its data.
    if (asObject(holder).type === 'base64') return;
    for (const [key, value] of Object.entries(holder)) {
      if (typeof value === 'object' && value !== null) visit(value);
      const { length } = asString(value);
      if (length <= SHORT_CHARS) continue;
      if (length <= room) room -= length;
      else {
        Reflect.set(holder, key, `[${formatCount(length)} characters, too long to show. They are in the raw thread.]`);
      }
    }
  };
  visit(record);
}
