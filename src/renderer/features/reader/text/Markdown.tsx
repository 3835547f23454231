import { Image, Square, SquareCheck } from 'lucide-react';
import type { Token } from 'markdown-it';
import { createElement, Fragment, memo, use, type ReactNode } from 'react';
import { cleanText } from '../../../../shared/clean-text';
import { createMarkdownParser, readCodeBlock, SAFE_LINK, TASK_MARK } from '../../../../shared/markdown-parser';
import { ExternalLink } from '../../../ui/ExternalLink';
import { Code, CopyButton } from './Code';
import { WholeText } from './LongText';
import './markdown.css';

const parser = createMarkdownParser();
const parse = (text: string) => parser.parse(cleanText(text), {});
const isCode = ({ type }: Token) => type === 'fence' || type === 'code_block';

/** Emphasis can nest without end; deeper than this it is left out, and its text stays. */
const MAX_DEPTH = 40;

/** Builds elements from the parser's tokens. No text from a log is ever parsed as HTML. */
export const Markdown = memo(function Markdown({ text }: { text: string }) {
  return createElement('div', { className: 'markdown' }, toElements(parse(text)));
});

function toElements(tokens: Token[]): ReactNode[] {
  const open: { token: Token; siblings: ReactNode[] }[] = [];
  let nodes: ReactNode[] = [];
  let skipped = 0;
  tokens.forEach((token, index) => {
    if (token.nesting === 0) {
      nodes.push(leaf(token, index, tokens));
    } else if (skipped > 0 || (token.nesting === 1 && open.length === MAX_DEPTH)) {
      skipped += token.nesting;
    } else if (token.nesting === 1) {
      open.push({ token, siblings: nodes });
      nodes = [];
    } else {
      const parent = open.pop();
      parent?.siblings.push(container(parent.token, index, nodes));
      nodes = parent?.siblings ?? nodes;
    }
  });
  return nodes;
}

function container(token: Token, key: number, children: ReactNode[]): ReactNode {
  if (token.hidden) return <Fragment key={key}>{children}</Fragment>;
  switch (token.type) {
    case 'link_open':
      return (
        <LoggedLink key={key} href={String(token.attrGet('href'))}>
          {children}
        </LoggedLink>
      );
    case 'ordered_list_open':
      return (
        <ol key={key} dir={directionOf(token)} start={Number(token.attrGet('start') ?? 1)}>
          {children}
        </ol>
      );
    case 'table_open':
      return (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
        <div key={key} className="markdown-table" tabIndex={0}>
          <table>{children}</table>
        </div>
      );
    case 'th_open':
    case 'td_open':
      return createElement(token.tag, { key, 'data-align': String(token.attrGet('style')).split(':')[1] }, children);
    default:
      return createElement(token.tag, { key, dir: directionOf(token) }, children);
  }
}

/** A list or a quote takes one direction as a whole, or its items would scatter over both margins. */
function directionOf({ block, level }: Token): 'auto' | undefined {
  return block && level === 0 ? 'auto' : undefined;
}

function leaf(token: Token, key: number, siblings: Token[]): ReactNode {
  switch (token.type) {
    case 'inline':
      return (
        <Fragment key={key}>
          {siblings[key - 2]?.type === 'list_item_open' && takeTaskMark(token)}
          {toElements(token.children ?? [])}
        </Fragment>
      );
    case 'fence':
    case 'code_block':
      return <CodeBlock key={key} token={token} ordinal={siblings.slice(0, key).filter(isCode).length} />;
    case 'code_inline':
      return <code key={key}>{token.content}</code>;
    case 'softbreak':
    case 'hardbreak':
      return <br key={key} />;
    case 'hr':
      return <hr key={key} />;
    case 'image':
      // Never fetched: the request alone would tell its host that the session was opened.
      return (
        <LoggedLink key={key} href={String(token.attrGet('src'))}>
          <Image className="markdown-icon" />
          {token.content || 'Image'}
        </LoggedLink>
      );
    default:
      return token.content;
  }
}

/** `ordinal` is its place among the text's code blocks. */
function CodeBlock({ token, ordinal }: { token: Token; ordinal: number }) {
  const whole = use(WholeText);
  const readCode = () => readCodeBlock((whole && parse(whole).filter(isCode)[ordinal]) || token).code;
  return (
    <div className="panel">
      <CopyButton label="Copy code" read={readCode} />
      <Code {...readCodeBlock(token)} />
    </div>
  );
}

/** Removes `[x] ` from the start of a list item, and returns the box to show in its place. */
function takeTaskMark(inline: Token): ReactNode {
  const first = inline.children?.[0];
  const mark = first?.type === 'text' && TASK_MARK.exec(first.content);
  if (!mark) return null;
  first.content = first.content.slice(mark[0].length);
  return mark[1] === ' ' ? (
    <Square className="markdown-icon markdown-task" aria-label="To do" />
  ) : (
    <SquareCheck className="markdown-icon markdown-task" aria-label="Done" />
  );
}

function LoggedLink({ href, children }: { href: string; children: ReactNode }) {
  if (!SAFE_LINK.test(href)) return <span title={href.slice(0, 500)}>{children}</span>;
  return (
    <ExternalLink href={href} title={href}>
      {children}
    </ExternalLink>
  );
}
