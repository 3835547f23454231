import type { Block, Span } from './model';

/** The letters of scripts that are written from right to left, for use in a character class. */
export const RIGHT_TO_LEFT_RANGES = String.raw`\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc`;

const RIGHT_TO_LEFT = new RegExp(`[${RIGHT_TO_LEFT_RANGES}]`);

export function textOf(spans: Span[]): string {
  return spans.map((span) => span.text).join('');
}

/** Cuts spans at their line breaks. An empty line has no spans. */
export function splitLines(spans: Span[]): Span[][] {
  let line: Span[] = [];
  const lines = [line];
  for (const span of spans) {
    const texts = span.text.split('\n');
    texts.forEach((text, index) => {
      if (index > 0) lines.push((line = []));
      if (text !== '') line.push(texts.length === 1 ? span : { ...span, text });
    });
  }
  return lines;
}

export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/** By the first word, or by most words, since a sentence often opens with a Latin name. Inline code has no say. */
export function readsRightToLeft(spans: Span[]): boolean {
  if (!spans.some((span) => hasRightToLeft(span.text))) return false;
  const words = spans.flatMap(({ text, isCode }) => (isCode ? [] : (text.match(/\p{L}[\p{L}\p{M}]*/gu) ?? [])));
  return hasRightToLeft(words[0] ?? '') || words.filter(hasRightToLeft).length > words.length / 2;
}

/** A paragraph that is all bold, or announces a list or the like, serves as the heading of what follows. */
export function isLeadIn(spans: Span[], next: Block | undefined): boolean {
  if (!next) return false;
  return (
    spans.every(({ isBold }) => isBold) || (next.type !== 'paragraph' && spans.at(-1)?.text.endsWith(':') === true)
  );
}
