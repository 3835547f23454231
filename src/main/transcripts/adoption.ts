import { cleanText } from '../../shared/clean-text';
import type { Message } from '../../shared/model/message';
import { partsOf } from '../../shared/transcript';

/** How a log stands to a transcript that cctx wrote from it. */
export type LogAge = 'same' | 'grown' | 'shorter';

/** A few, since a short closing line such as "Done." may also stand in a tool's output. */
const CLOSING_LINES = 5;

/**
 * cctx records nothing of how far it read, and counts turns in its own way, so the two texts are compared.
 * The log's lines are followed through the file in order. The log has grown if the file lacks its last message,
 * and is a shorter copy if the file goes on with prose that the log does not hold as often.
 */
export function compareWithLog(
  body: string,
  history: Message[],
  logHolds: (timesByLine: Map<string, number>) => boolean,
): LogAge {
  const placesOf = new Map<string, number[]>();
  const fileLines = cleanText(body).split('\n');
  // Latest first, so that the next place is always at the end of its list.
  for (let index = fileLines.length - 1; index >= 0; index--) {
    const line = fileLines[index]?.trim() ?? '';
    const places = placesOf.get(line) ?? [];
    places.push(index);
    placesOf.set(line, places);
  }

  let reached = 0;
  const isNext = (line: string) => {
    const places = placesOf.get(line) ?? [];
    let place = places.pop();
    while (place !== undefined && place < reached) place = places.pop();
    if (place !== undefined) reached = place + 1;
    return place !== undefined;
  };
  let isLastHeld = true;
  for (const lines of history.filter(isWrittenByCctx).map(linesOf)) {
    // cctx words parts of a message in its own way, so half of the text is enough.
    if (lines.length > 0) isLastHeld = lines.filter(isNext).join('').length * 2 >= lines.join('').length;
  }

  const closing = fileLines.slice(reached).filter(isProse).slice(-CLOSING_LINES);
  const timesOf = (line: string) => fileLines.filter((other) => other.trim() === line).length;
  const wanted = new Map(closing.map((line) => [line.trim(), timesOf(line.trim())]));
  if (wanted.size > 0 && !logHolds(wanted)) return 'shorter';
  return isLastHeld ? 'same' : 'grown';
}

/** A line that was copied from the log, and is not a heading, a marker or JSON of cctx's own making. */
function isProse(line: string): boolean {
  return /^[\p{L}\p{N}-]/u.test(line) && !line.startsWith('Sent `');
}

/** The rest is missing from its transcripts however far it read. */
function isWrittenByCctx(message: Message): boolean {
  if (message.kind === 'prompt') return ['typed', 'plan', 'answer'].includes(message.form);
  return message.kind === 'reply' && !message.isPlan;
}

function linesOf(message: Message): string[] {
  return partsOf(message)
    .flatMap((part) => (part.type === 'image' ? [] : cleanText(part.text).split('\n')))
    .map((line) => line.trim())
    .filter(Boolean);
}
