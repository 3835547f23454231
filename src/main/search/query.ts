import { toIndexText } from '../../shared/search-text';

/** A word, an identifier or a quoted phrase. All of a query's terms must match. */
export interface Term {
  /** As typed, without quotes. */
  text: string;
  /** As the index splits it. */
  words: string[];
  isPrefix: boolean;
}

const MAX_TERMS = 32;
/** Terms become regular expressions, which have a limit of their own. */
const MAX_TERM_CHARS = 1000;
const TERM = /["“„]([^"“”]*)(?:["“”]|$)(\*?)|([^\s"“”„]+)/g;
const WORD = /[\p{L}\p{N}\p{M}\p{Co}]+/gu;

/** Never fails: whatever is not a word only separates words. The last word, still being typed, is a prefix. */
export function parseQuery(query: string): Term[] {
  return [...query.matchAll(TERM)].slice(0, MAX_TERMS).map((match) => {
    const [whole, phrase, star, bare = ''] = match;
    const typed = phrase ?? bare.replace(/(?<=[^*])\*$/, '');
    const text = typed.slice(0, MAX_TERM_CHARS);
    const words = toIndexText(text).match(WORD) ?? [];
    const isUnfinished = phrase === undefined && match.index + whole.length === query.length;
    // One letter is the start of too many words to be worth waiting for.
    const isPrefix = Boolean(star) || bare.endsWith('*') || (isUnfinished && (words.at(-1)?.length ?? 0) > 1);
    return { text, words, isPrefix: isPrefix || text !== typed };
  });
}

/**
 * FTS5 expressions in which everything is quoted, to try until one has matches enough. Two letters start so many words
 * that they are first tried as a word of their own.
 */
export function toMatchExpressions(terms: Term[], column: string | undefined): string[] {
  const searchable = terms.filter(({ words }) => words.length > 0);
  const expressions = [3, 1].map((shortestPrefix) => {
    const phrases = searchable.map(({ words, isPrefix }) => {
      const star = isPrefix && (words.at(-1)?.length ?? 0) >= shortestPrefix ? '*' : '';
      return `"${words.join(' ')}"${star}`;
    });
    return column ? `${column} : (${phrases.join(' ')})` : phrases.join(' ');
  });
  return searchable.length > 0 ? [...new Set(expressions)] : [];
}
