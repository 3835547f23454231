import { hashId } from './blocks';
import { asNumber, asObject, asString, type JsonObject } from './json';

/** The tokens of one API message. A tuple, because totals read hundreds of thousands of them. */
export type UsageEntry = [
  /** A hash of the API message's id, the same in every record and log that repeats the message. */
  id: number,
  at: number,
  model: string,
  input: number,
  output: number,
  cacheRead: number,
  cacheWrite: number,
  /** The `seq` of the message's first row on the main thread, or -1 on a side thread. */
  seq: number,
];

export const SYNTHETIC_MODEL = '<synthetic>';

export function readUsage(record: JsonObject, at: number, seq: number): UsageEntry | null {
  const message = asObject(record.message);
  if (message.usage === undefined || message.model === SYNTHETIC_MODEL) return null;
  const usage = asObject(message.usage);
  return [
    hashId(asString(message.id) || asString(record.uuid)),
    at,
    asString(message.model) || 'unknown',
    asNumber(usage.input_tokens) ?? 0,
    asNumber(usage.output_tokens) ?? 0,
    asNumber(usage.cache_read_input_tokens) ?? 0,
    asNumber(usage.cache_creation_input_tokens) ?? 0,
    seq,
  ];
}

/** Counts each API message once: its records repeat its usage, and only the output count grows among them. */
export function addUsage(entries: Map<number, UsageEntry>, entry: UsageEntry): void {
  const known = entries.get(entry[0]);
  if (known) known[4] = Math.max(known[4], entry[4]);
  else entries.set(entry[0], entry);
}
