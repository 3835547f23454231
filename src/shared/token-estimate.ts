import { formatCompact, pluralize } from './format-values';

export interface TextSize {
  words: number;
  chars: number;
  tokens: number;
}

const CHARS_PER_TOKEN = 4;
const SPACE = /\s/;

export function measureText(text: string): TextSize {
  return { words: countWords(text), chars: text.length, tokens: estimateTokens(text) };
}

function estimateTokens(text: string): number {
  return Math.ceil(text.length / CHARS_PER_TOKEN);
}

/** Counts runs of non-space characters, as `wc -w` does, without building a list of them. */
function countWords(text: string): number {
  let count = 0;
  let wasSpace = true;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const isSpace = code === 32 || ((code < 32 || code >= 0xa0) && SPACE.test(text.charAt(index)));
    if (wasSpace && !isSpace) count++;
    wasSpace = isSpace;
  }
  return count;
}

export function formatApproxTokens(tokens: number): string {
  return `~${formatCompact(tokens)}`;
}

export function formatWordsAndChars(size: TextSize): string {
  return `${pluralize(size.words, 'word')} · ${formatCompact(size.chars)} chars`;
}

/** `1,234 words · 32k chars · ~7.1k tokens` */
export function formatSizeLine(size: TextSize): string {
  return `${formatWordsAndChars(size)} · ${formatApproxTokens(size.tokens)} tokens`;
}
