import type { Token } from 'markdown-it';
import { createMarkdownParser, readCodeBlock, TASK_MARK } from '../../../shared/markdown-parser';
import { highlight } from '../../../shared/highlight';
import { readInline } from './inline';
import type { Alignment, Block, HeadingLevel, ListItem, Span } from './model';
import { readsRightToLeft } from './spans';

const HEADING_LEVELS: Record<string, HeadingLevel> = { h1: 3, h2: 4, h3: 5 };

const parser = createMarkdownParser();

export function parseMarkdown(markdown: string): Block[] {
  return readBlocks(parser.parse(markdown, {}).values());
}

/** Each reader takes from the one stream of tokens, up to the token that closes what it is reading. */
type Tokens = IterableIterator<Token>;

function readBlocks(tokens: Tokens, closer?: string): Block[] {
  const blocks: Block[] = [];
  for (const token of tokens) {
    if (token.type === closer) break;
    const block = readBlock(token, tokens);
    if (block) blocks.push(block);
  }
  return blocks;
}

function readBlock(token: Token, tokens: Tokens): Block | null {
  switch (token.type) {
    case 'inline':
      return { type: 'paragraph', spans: readInline(token) };
    case 'heading_open': {
      const [content] = tokens;
      return { type: 'heading', level: HEADING_LEVELS[token.tag] ?? 6, spans: content ? readInline(content) : [] };
    }
    case 'fence':
    case 'code_block': {
      const { code, language } = readCodeBlock(token);
      return { type: 'code', spans: highlight(code, language) };
    }
    case 'blockquote_open':
      return { type: 'quote', blocks: readBlocks(tokens, 'blockquote_close') };
    case 'bullet_list_open':
      return readList(tokens, null);
    case 'ordered_list_open':
      return readList(tokens, Number(token.attrGet('start') ?? 1));
    case 'table_open':
      return readTable(tokens);
    case 'hr':
      return { type: 'rule' };
    default:
      return null;
  }
}

function readList(tokens: Tokens, start: number | null): Block {
  const items: ListItem[] = [];
  for (const token of tokens) {
    if (token.type !== 'list_item_open') break;
    const blocks = readBlocks(tokens, 'list_item_close');
    const span = blocks[0]?.type === 'paragraph' ? blocks[0].spans[0] : undefined;
    const task = span && !span.isCode ? TASK_MARK.exec(span.text) : null;
    const checkbox = task && (task[1] === ' ' ? '☐' : '☑');
    // A numbered task keeps its number, so its box goes into the text.
    if (span && task) span.text = span.text.replace(TASK_MARK, start === null ? '' : `${checkbox} `);
    items.push({ checkbox: start === null ? checkbox : null, blocks });
  }
  const openings = items.flatMap(({ blocks: [first] }) =>
    first && 'spans' in first && first.type !== 'code' ? first.spans : [],
  );
  return { type: 'list', start, items, isRightToLeft: readsRightToLeft(openings) };
}

function readTable(tokens: Tokens): Block {
  const alignments: Alignment[] = [];
  const rows: Span[][][] = [];
  for (const token of tokens) {
    if (token.type === 'table_close') break;
    if (token.type === 'tr_open') rows.push([]);
    else if (token.type === 'inline') rows.at(-1)?.push(readInline(token));
    else if (token.type === 'th_open') alignments.push(alignmentOf(token));
  }
  return { type: 'table', alignments, rows, isRightToLeft: readsRightToLeft(rows[0]?.flat() ?? []) };
}

function alignmentOf(cell: Token): Alignment {
  const style = cell.attrGet('style');
  if (style === 'text-align:center') return 'center';
  return style === 'text-align:right' ? 'right' : 'left';
}
