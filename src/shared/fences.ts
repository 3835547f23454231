import { createMarkdownParser } from './markdown-parser';

export interface Fence {
  /** Line numbers from 0; `end` is exclusive. The fence lines are inside. */
  start: number;
  end: number;
  /** What would close the fence, if it is left open at the top level and so swallows what follows. */
  missingCloser: string | null;
}

const PLAIN_OPENER = /(?<=^|\n)```\w*\n/y;
const PLAIN_CLOSER = /(?<=\n)```(?:\n|$)/y;

let blockParser: ReturnType<typeof createMarkdownParser> | undefined;

/** Finds the fenced code of a Markdown text, as a CommonMark reader sees it. */
export function findFences(markdown: string): Fence[] {
  if (!markdown.includes('```') && !markdown.includes('~~~')) return [];
  blockParser ??= createMarkdownParser().disable(['inline', 'linkify', 'text_join']);
  const fences: Fence[] = [];
  for (const token of blockParser.parse(markdown.endsWith('\n') ? markdown : `${markdown}\n`, {})) {
    if (token.type !== 'fence' || !token.map) continue;
    const [start, end] = token.map;
    const codeLines = token.content.split('\n').length - 1;
    const isOpen = token.level === 0 && end - start < codeLines + 2;
    fences.push({ start, end, missingCloser: isOpen ? token.markup : null });
  }
  return fences;
}

/** Holds 1 at the number of each line that belongs to a fence. */
export function markFencedLines(markdown: string, lineCount: number): Uint8Array {
  const isFenced = new Uint8Array(lineCount);
  for (const { start, end } of findFences(markdown)) isFenced.fill(1, start, end);
  return isFenced;
}

/** Closes a fence that a message leaves open, so that it cannot swallow the messages after it. */
export function closeOpenFence(markdown: string): string {
  if (hasOnlyPlainPairs(markdown)) return markdown;
  const closer = findFences(markdown).at(-1)?.missingCloser;
  if (!closer) return markdown;
  return markdown.endsWith('\n') ? markdown + closer : `${markdown}\n${closer}`;
}

/** Nearly every message has its fences in pairs at the margin, or none, and need not be parsed. */
function hasOnlyPlainPairs(markdown: string): boolean {
  let isOpen = false;
  for (let at = markdown.indexOf('```'); at !== -1; at = markdown.indexOf('```', at + 3)) {
    const fence = isOpen ? PLAIN_CLOSER : PLAIN_OPENER;
    fence.lastIndex = at;
    if (!fence.test(markdown)) return false;
    isOpen = !isOpen;
  }
  return !isOpen && !markdown.includes('~~~');
}

/** Wraps text in a fence longer than any run of backticks inside it. */
export function fenced(text: string, label = ''): string {
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(text) + 1));
  return `${fence}${label}\n${text}\n${fence}`;
}

export function inlineCode(text: string): string {
  const ticks = '`'.repeat(longestBacktickRun(text) + 1);
  const padding = ticks.length > 1 ? ' ' : '';
  return `${ticks}${padding}${text}${padding}${ticks}`;
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
