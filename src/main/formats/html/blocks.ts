import type { Block, BlockOf, ListItem, Span } from '../document/model';
import { readsRightToLeft } from '../document/spans';

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** A diagram or a drawn table, which wrapping would take apart. */
const BOX_CORNER = /[┌┐┘├└╭╮╔╗┏┓]|\+[-=]{3,}\+/;

export function renderBlocks(blocks: Block[]): string {
  return blocks.map(renderBlock).join('\n');
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ESCAPES[character] ?? character);
}

function renderBlock(block: Block): string {
  switch (block.type) {
    case 'paragraph':
      return `<p dir="${directionOf(block.spans)}">${renderText(block.spans)}</p>`;
    case 'heading':
      return `<h${block.level} dir="${directionOf(block.spans)}">${renderText(block.spans)}</h${block.level}>`;
    case 'verbatim':
      return `<p class="typed">${escapeHtml(block.text)}</p>`;
    case 'code': {
      const drawing = block.spans.some(({ text }) => BOX_CORNER.test(text)) ? ' class="drawing" tabindex="0"' : '';
      return `<pre${drawing}><code>${block.spans.map(renderSpan).join('')}</code></pre>`;
    }
    case 'quote':
      return `<blockquote dir="auto">${renderBlocks(block.blocks)}</blockquote>`;
    case 'list': {
      const items = block.items.map(renderItem).join('\n');
      const direction = sideOf(block);
      return block.start === null
        ? `<ul${direction}>\n${items}\n</ul>`
        : `<ol${direction} start="${block.start}">\n${items}\n</ol>`;
    }
    case 'table':
      return renderTable(block);
    case 'rule':
      return '<hr>';
    case 'image': {
      const { type, bytes, width, height } = block.picture;
      const source = `data:image/${type === 'jpg' ? 'jpeg' : type};base64,${bytes.toString('base64')}`;
      return `<p><img alt="${escapeHtml(block.label)}" width="${width}" height="${height}" src="${source}"></p>`;
    }
    case 'placeholder':
      return `<p class="placeholder">${escapeHtml(block.text)}</p>`;
  }
}

function renderItem({ checkbox, blocks }: ListItem): string {
  const opening = checkbox ? `<li class="task"><span>${checkbox}</span> ` : '<li>';
  return `${opening}${renderBlocks(blocks)}</li>`;
}

function renderTable(table: BlockOf<'table'>): string {
  const { alignments, rows } = table;
  const [header = '', ...body] = rows.map((row, rowIndex) => {
    const tag = rowIndex === 0 ? 'th' : 'td';
    const cells = row.map((cell, column) => {
      const alignment = alignments[column] === 'left' ? '' : ` class="${alignments[column]}"`;
      return `<${tag}${alignment} dir="${directionOf(cell)}">${renderText(cell)}</${tag}>`;
    });
    return `<tr>${cells.join(' ')}</tr>\n`;
  });
  // A wide table scrolls sideways, which a keyboard can do only where it can put the focus.
  return `<div class="table" tabindex="0"${sideOf(table)}><table>\n<thead>${header}</thead>\n<tbody>${body.join('')}</tbody></table></div>`;
}

function directionOf(spans: Span[]): string {
  return readsRightToLeft(spans) ? 'rtl' : 'ltr';
}

function sideOf({ isRightToLeft }: BlockOf<'list' | 'table'>): string {
  return isRightToLeft ? ' dir="rtl"' : '';
}

function renderText(spans: Span[]): string {
  return spans.map(renderSpan).join('').replaceAll('\n', '<br>\n');
}

function renderSpan(span: Span): string {
  let html = escapeHtml(span.text);
  if (span.kind) html = `<span class="${span.kind}">${html}</span>`;
  if (span.isCode) html = `<code>${html}</code>`;
  if (span.isStruck) html = `<del>${html}</del>`;
  if (span.isItalic) html = `<em>${html}</em>`;
  if (span.isBold) html = `<strong>${html}</strong>`;
  return span.href ? `<a href="${escapeHtml(span.href)}" rel="noopener noreferrer">${html}</a>` : html;
}
