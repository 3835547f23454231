import type { Token } from 'markdown-it';
import { cleanText } from '../../../shared/clean-text';
import { SAFE_LINK } from '../../../shared/markdown-parser';
import type { Span } from './model';

/** Word refuses a file that holds a much longer address. */
const MAX_LINK_LENGTH = 2000;

/** Flattens the nested emphasis and links of an inline token into spans. */
export function readInline(inline: Token): Span[] {
  const spans: Span[] = [];
  const depths = { strong: 0, em: 0, s: 0 };
  let href: string | undefined;
  let link = { address: '', firstSpan: 0 };

  const add = (text: string, isCode = false, target = href) => {
    if (text === '') return;
    const { strong, em, s } = depths;
    // Entities such as `&#12;` bring control characters back.
    spans.push({ text: cleanText(text), isBold: strong > 0, isItalic: em > 0, isStruck: s > 0, isCode, href: target });
  };

  for (const token of inline.children ?? []) {
    const { type, tag, content } = token;
    if (type === 'text') add(content);
    else if (type === 'code_inline') add(content, true);
    else if (tag === 'br') add('\n');
    else if (tag === 'strong' || tag === 'em' || tag === 's') depths[tag] += token.nesting;
    else if (type === 'link_open') {
      link = { address: String(token.attrGet('href')), firstSpan: spans.length };
      href = liveAddress(link.address);
    } else if (type === 'link_close') {
      // An address that cannot be followed is still worth reading.
      const label = spans[link.firstSpan];
      if (!label) add(link.address);
      else if (!href && token.info !== 'auto') {
        const isEndOfPath = label === spans.at(-1) && `/${link.address}`.endsWith(`/${label.text}`);
        if (isEndOfPath) label.text = cleanText(link.address);
        else add(describeAddress(link.address));
      }
      href = undefined;
    } else if (type === 'image') {
      const address = String(token.attrGet('src'));
      const label = content === '' ? '[image]' : `[image: ${content}]`;
      const target = liveAddress(address);
      add(target ? label : label + describeAddress(address), false, href ?? target);
    }
  }
  return spans;
}

function liveAddress(address: string): string | undefined {
  return address.length <= MAX_LINK_LENGTH && SAFE_LINK.test(address) && URL.canParse(address) ? address : undefined;
}

function describeAddress(address: string): string {
  return /^(?:$|#|data:)/i.test(address) ? '' : ` (${address})`;
}
