import { parseTree, type Node } from 'jsonc-parser';

// Edits that leave every other character of a JSON text alone. jsonc-parser's `modify` reformats the lines around one.

type Path = (string | number)[];

/** Adds a last item to the array at `path` or, with `key`, a last member to the object there. */
export function appendTo(text: string, path: Path, value: unknown, key?: string): string {
  const container = nodeAt(text, path);
  const last = container.children?.at(-1);
  const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
  const unit = /\n([ \t]+)"/.exec(text)?.[1] ?? '  ';
  const isMultiline = last
    ? text.slice(container.offset, last.offset).includes('\n')
    : path.length === 0 || text.trim().includes('\n');
  const margin = last ? indentAt(text, last.offset) : indentAt(text, container.offset) + unit;
  const member =
    (key === undefined ? '' : `${JSON.stringify(key)}: `) + JSON.stringify(value, null, isMultiline ? unit : '');
  const laidOut = isMultiline ? `\n${member}`.replaceAll('\n', lineBreak + margin) : member;
  if (last) return splice(text, endOf(last), endOf(last), `,${laidOut}`);
  const closing = isMultiline ? lineBreak + indentAt(text, container.offset) : '';
  return splice(text, container.offset + 1, endOf(container) - 1, laidOut + closing);
}

/** Removes the value at `path`, and the containers below the root that held nothing else. */
export function removeAt(text: string, path: Path): string {
  const container = nodeAt(text, path.slice(0, -1));
  const siblings = container.children ?? [];
  const value = nodeAt(text, path);
  const member = siblings.find((sibling) => sibling.offset <= value.offset && value.offset < endOf(sibling)) ?? value;
  const [previous, next] = [siblings[siblings.indexOf(member) - 1], siblings[siblings.indexOf(member) + 1]];
  if (previous) return splice(text, endOf(previous), endOf(member));
  if (next) return splice(text, member.offset, next.offset);
  return path.length > 1 ? removeAt(text, path.slice(0, -1)) : splice(text, container.offset + 1, endOf(container) - 1);
}

/** Of two members with one key it takes the last, as `JSON.parse` does. */
function nodeAt(text: string, path: Path): Node {
  let node = parseTree(text);
  for (const step of path) {
    const members = node?.children;
    node =
      typeof step === 'number'
        ? members?.[step]
        : members?.findLast(({ children }) => children?.[0]?.value === step)?.children?.[1];
  }
  if (!node) throw new Error(`There is nothing at ${path.join('.')}.`);
  return node;
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? '';
}

function splice(text: string, start: number, end: number, inserted = ''): string {
  return text.slice(0, start) + inserted + text.slice(end);
}
