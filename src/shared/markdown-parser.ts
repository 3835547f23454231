import createParser, { type MarkdownIt, type StateBlock, type StateCore, type Token } from 'markdown-it';
import cjkFriendly from 'markdown-it-cjk-friendly';

/** A list and its item are a level each. markdown-it drops whatever lies below level 100. */
const MAX_LEVEL = 48;
const CELL_BORDER = /(?<!\\)\|/;
/** The only way to break a line in a table cell. */
const CELL_LINE_BREAK = /<br ?\/?>/gi;

/** The addresses that become live links. Any other, such as a path on the machine that wrote the log, stays text. */
export const SAFE_LINK = /^(?:https?:\/\/|mailto:)/i;
/** Opens a list item that is a task. */
export const TASK_MARK = /^\[([ xX])\] +/;

/** The one Markdown dialect of the product. HTML stays text, and so does what markdown-it would silently drop. */
export function createMarkdownParser(): MarkdownIt {
  const parser = createParser({ html: false, linkify: true, breaks: true });
  // CommonMark wants a space beside `**注意：**`, which these scripts do not write.
  parser.use(cjkFriendly);
  parser.normalizeLinkText = (address) => address;
  // A path is shown and never followed, so it needs neither percent-encoding nor refusing.
  const [encodeAddress, isAllowed] = [parser.normalizeLink.bind(parser), parser.validateLink.bind(parser)];
  parser.normalizeLink = (address) => (SAFE_LINK.test(address) ? encodeAddress(address) : address);
  parser.validateLink = (address) => /^file:/i.test(address) || isAllowed(address);
  parser.block.ruler.before('blockquote', 'too_deep', readDeepLineAsText);
  parser.core.ruler.after('block', 'keep_dropped_text', keepDroppedText);
  parser.core.ruler.push('break_cell_lines', breakCellLines);
  return parser;
}

export function readCodeBlock({ content, info }: Token): { code: string; language: string } {
  return { code: content.replace(/\n$/, ''), language: /^[\w+#-]*/.exec(info.trim())?.[0] ?? '' };
}

function breakCellLines({ tokens }: StateCore): void {
  tokens.forEach(({ type }, index) => {
    if (type !== 'td_open' && type !== 'th_open') return;
    for (const child of tokens[index + 1]?.children ?? []) {
      if (child.type === 'text') child.content = child.content.replace(CELL_LINE_BREAK, '\n');
    }
  });
}

function readDeepLineAsText(state: StateBlock, line: number): boolean {
  if (state.level < MAX_LEVEL) return false;
  const token = state.push('inline', '', 0);
  token.content = state.getLines(line, line + 1, state.blkIndent, false).trim();
  token.children = [];
  state.line = line + 1;
  return true;
}

/** Keeps link definitions, which may really be footnotes, and the cells that a table row has too many of. */
function keepDroppedText({ tokens, src }: StateCore): void {
  let lines: string[] | undefined;
  const sourceOf = ([start, end]: [number, number]) => (lines ??= src.split('\n')).slice(start, end).join('\n');
  let rowStart = 0;
  tokens.forEach((token, index) => {
    if (token.type === 'reference_definition' && token.map) {
      Object.assign(token, { type: 'inline', content: sourceOf(token.map).replace(/^[^[]*\[/, '\\['), children: [] });
    } else if (token.type === 'tr_open') {
      rowStart = index;
    } else if (token.type === 'tr_close' && tokens[index - 1]?.type === 'td_close') {
      const map = tokens[rowStart]?.map;
      const cells = tokens.slice(rowStart, index).filter(({ type }) => type === 'inline');
      const texts = map ? splitRow(sourceOf(map)) : [];
      if (texts.length <= cells.length) return;
      const joined = rejoinCodeSpans(texts);
      cells.forEach((cell, column) => {
        const text = joined.slice(column, column === cells.length - 1 ? undefined : column + 1).join('|');
        cell.content = text.replaceAll('\\|', '|').trim();
      });
    }
  });
}

function splitRow(line: string): string[] {
  const row = line.replace(/^[\s>]*\|?/, '').trimEnd();
  const texts = row.split(CELL_BORDER);
  return texts.at(-1) === '' ? texts.slice(0, -1) : texts;
}

/** The usual cause of a surplus cell is an unescaped bar in inline code, as in `string | null`. */
function rejoinCodeSpans(texts: string[]): string[] {
  const joined: string[] = [];
  let isInCode = false;
  for (const text of texts) {
    joined.push(isInCode ? `${joined.pop()}|${text}` : text);
    if (text.split('`').length % 2 === 0) isInCode = !isInCode;
  }
  return joined;
}
