import { asString } from './json';
import { LineSplitter, parseLine } from './lines';

/** The first working directory and session id that a log names; empty where it names none. */
export interface LogHead {
  cwd: string;
  sessionId: string;
}

const FIRST_READ_BYTES = 16 * 1024;
const MAX_HEAD_BYTES = 32 * 1024 * 1024;

/** Reads no more of a log than it takes to say whose it is. */
export function readLogHead(read: (offset: number, length: number) => Buffer): LogHead {
  const head = { cwd: '', sessionId: '' };
  const lines = new LineSplitter(0, (bytes) => {
    const record = head.cwd && head.sessionId ? null : parseLine(bytes);
    head.cwd ||= asString(record?.relocatedCwd) || asString(record?.cwd);
    head.sessionId ||= asString(record?.sessionId);
  });
  for (let offset = 0; offset < MAX_HEAD_BYTES && !head.cwd;) {
    const chunk = read(offset, Math.max(FIRST_READ_BYTES, offset));
    if (chunk.length === 0) break;
    lines.push(chunk);
    offset += chunk.length;
  }
  lines.endIfComplete();
  return head;
}

/** Why a log that another program has saved again cannot be read, if its start shows that. */
export function savingFaultOf(readStart: (length: number) => Buffer): string | null {
  const start = readStart(FIRST_READ_BYTES);
  if (/^(?:fffe|feff)/.test(start.toString('hex', 0, 2))) return 'It was saved as UTF-16. Save it as UTF-8.';
  return start.includes('\r') && start.includes('}\r{')
    ? 'Its lines end in a carriage return alone. Save it with LF or CRLF.'
    : null;
}
