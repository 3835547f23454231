import { isObject, type JsonObject } from './json';

/** Past these limits a record is archived but not read. The largest real ones are a few MB, and shallow. */
export const MAX_LINE_BYTES = 128 * 1024 * 1024;
export const MAX_NESTING = 200;
const MAX_VALUES = 1_000_000;
/** A shorter line cannot take much memory to parse, whatever its shape. */
const SHAPE_CHECK_BYTES = 2 * 1024 * 1024;

const NEWLINE = 0x0a;
const RECORD_START = '{"parentUuid":';

/** A line without the white space around it. `bytes` is null when it is longer than `MAX_LINE_BYTES`. */
export type LineListener = (bytes: Buffer | null, offset: number, length: number) => void;

/** Cuts a stream of bytes into lines. Only `\n` ends one: U+2028 occurs raw inside strings. */
export class LineSplitter {
  /** Where the unfinished line starts. */
  offset: number;
  private pieces: Buffer[] = [];
  private length = 0;
  private readonly onLine: LineListener;

  constructor(offset: number, onLine: LineListener) {
    this.offset = offset;
    this.onLine = onLine;
  }

  push(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      if (this.length > 0) {
        this.hold(chunk.subarray(start, end));
        this.endLine();
      } else {
        this.emit(chunk, start, end);
      }
      this.offset++;
      start = end + 1;
    }
    if (start < chunk.length) this.hold(chunk.subarray(start));
  }

  /** Passes on a last line that has no newline, if it is a whole record. A half-written one waits for its rest. */
  endIfComplete(): void {
    if (this.length === 0 || this.length > MAX_LINE_BYTES) return;
    const joined = this.joined();
    const line = joined.subarray(...trim(joined, 0, joined.length));
    if (line.at(-1) === 0x7d && isWithinShapeLimits(line) && parseObject(line)) this.endLine();
  }

  endLine(): void {
    if (this.length <= MAX_LINE_BYTES) this.emit(this.joined(), 0, this.length);
    else {
      this.onLine(null, this.offset, this.length);
      this.offset += this.length;
    }
    this.pieces = [];
    this.length = 0;
  }

  private emit(bytes: Buffer, start: number, end: number): void {
    const [from, to] = trim(bytes, start, end);
    const line = to - from > MAX_LINE_BYTES ? null : bytes.subarray(from, to);
    if (to > from) this.onLine(line, this.offset + from - start, to - from);
    this.offset += end - start;
  }

  private hold(piece: Buffer): void {
    this.length += piece.length;
    if (this.length > MAX_LINE_BYTES) this.pieces = [];
    else this.pieces.push(piece);
  }

  private joined(): Buffer {
    return (this.pieces.length === 1 && this.pieces[0]) || Buffer.concat(this.pieces);
  }
}

/** Null for a line that holds no record, or is past the limits. */
export function parseLine(line: Buffer | null): JsonObject | null {
  return line && isWithinShapeLimits(line) ? parseRecord(line) : null;
}

/** For a line that is known to be within the limits. */
export function parseRecord(line: Buffer): JsonObject | null {
  const record = parseObject(line);
  if (record) return record;
  // After a crash the client appends its next record to the line that it had half written.
  const restart = line.lastIndexOf(RECORD_START);
  // The half-written part can end inside a string, and so hide the shape of the rest.
  return restart > 0 && isWithinShapeLimits(line.subarray(restart)) ? parseObject(line.subarray(restart)) : null;
}

/** Whether parsing the line takes memory in proportion to its size. */
export function isWithinShapeLimits(line: Buffer): boolean {
  if (line.length < SHAPE_CHECK_BYTES) return true;
  let depth = 0;
  let values = 0;
  for (let index = 0; index < line.length; index++) {
    const byte = line[index];
    if (byte === 0x22) index = endOfString(line, index);
    else if (byte === 0x5b || byte === 0x7b) {
      depth++;
      values++;
    } else if (byte === 0x5d || byte === 0x7d) depth--;
    else if (byte === 0x2c) values++;
    if (depth > MAX_NESTING || values > MAX_VALUES) return false;
  }
  return true;
}

function endOfString(line: Buffer, start: number): number {
  for (let quote = line.indexOf(0x22, start + 1); quote !== -1; quote = line.indexOf(0x22, quote + 1)) {
    let backslashes = 0;
    while (line[quote - 1 - backslashes] === 0x5c) backslashes++;
    if (backslashes % 2 === 0) return quote;
  }
  return line.length;
}

export function parseObject(line: Buffer | string): JsonObject | null {
  try {
    const value: unknown = JSON.parse(line.toString());
    return isObject(value) ? value : null;
  } catch {
    return null;
  }
}

/** Where a line starts and ends without a byte-order mark, a carriage return and padding. */
function trim(bytes: Buffer, start: number, end: number): [number, number] {
  let from = bytes[start] === 0xef && bytes[start + 1] === 0xbb && bytes[start + 2] === 0xbf ? start + 3 : start;
  let to = end;
  while (from < to && (bytes[from] ?? 0) <= 0x20) from++;
  while (to > from && (bytes[to - 1] ?? 0) <= 0x20) to--;
  return [from, to];
}
