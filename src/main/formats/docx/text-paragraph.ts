import {
  FileChild,
  ParagraphProperties,
  type IContext,
  type IParagraphPropertiesOptions,
  type IXmlableObject,
} from 'docx';
import type { TokenKind } from '../../../shared/highlight';
import type { Span } from '../document/model';
import { hasRightToLeft, RIGHT_TO_LEFT_RANGES } from '../document/spans';
import { codeStyleOf } from './styles';

const HYPERLINK = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/hyperlink';
const RIGHT_TO_LEFT_STRETCH = new RegExp(`([${RIGHT_TO_LEFT_RANGES}](?:\\P{L}*[${RIGHT_TO_LEFT_RANGES}])*)`, 'u');
const KEEP_SPACES = { _attr: { 'xml:space': 'preserve' } };
const BREAK = /([\t\n])/;
const BREAKS = { '\t': { 'w:tab': {} }, '\n': { 'w:br': {} } };

/** Shared by all the runs of a kind of token. */
const tokenProperties: Partial<Record<TokenKind, IXmlableObject>> = {};

export type StyledSpan = Span & { style?: string };

/** Paragraph properties that docx formats once, however many paragraphs share them. */
export class ParagraphFormat extends ParagraphProperties {
  private formatted: IXmlableObject | undefined;

  override prepForXml(context: IContext): IXmlableObject | undefined {
    return (this.formatted ??= super.prepForXml(context));
  }
}

/** Gives equal options the same format. */
export function createFormatCache(): (options: IParagraphPropertiesOptions) => ParagraphFormat {
  const formats = new Map<string, ParagraphFormat>();
  return (options) => {
    const key = JSON.stringify(options);
    const format = formats.get(key) ?? new ParagraphFormat(options);
    formats.set(key, format);
    return format;
  };
}

/**
 * A paragraph of spans, as a docx component. docx's own `TextRun` builds half a dozen objects for each run before it
 * is formatted, and highlighted code is little else than runs; this one formats its spans directly.
 */
export class TextParagraph extends FileChild {
  private readonly format: ParagraphFormat;
  private readonly spans: StyledSpan[];

  constructor(format: ParagraphFormat, spans: StyledSpan[]) {
    super('w:p');
    this.format = format;
    this.spans = spans;
  }

  override prepForXml(context: IContext): IXmlableObject {
    const properties = this.format.prepForXml(context);
    const children = properties ? [properties] : [];
    for (const span of this.spans) {
      const runs = span.href ? [] : children;
      if (hasRightToLeft(span.text)) {
        // Word orders words and punctuation by the direction that each run declares.
        for (const [index, text] of span.text.split(RIGHT_TO_LEFT_STRETCH).entries()) {
          if (text !== '') runs.push(formatRun({ ...span, text }, index % 2 === 1));
        }
      } else runs.push(formatRun(span, false));
      if (span.href) children.push({ 'w:hyperlink': [linkTo(span.href, context), ...runs] });
    }
    return { 'w:p': children };
  }
}

function formatRun(span: StyledSpan, isRightToLeft: boolean): IXmlableObject {
  const properties =
    span.kind && !isRightToLeft
      ? (tokenProperties[span.kind] ??= formatProperties(span, false))
      : formatProperties(span, isRightToLeft);
  if (!BREAK.test(span.text)) {
    return { 'w:r': properties ? [properties, formatText(span.text)] : [formatText(span.text)] };
  }
  const pieces = span.text.split(BREAK).filter((piece) => piece !== '');
  const content = pieces.map((piece) => (piece === '\t' || piece === '\n' ? BREAKS[piece] : formatText(piece)));
  return { 'w:r': properties ? [properties, ...content] : content };
}

function formatText(text: string): IXmlableObject {
  return { 'w:t': /^ | $| {2}/.test(text) ? [KEEP_SPACES, text] : text };
}

function formatProperties(span: StyledSpan, isRightToLeft: boolean): IXmlableObject | undefined {
  const properties: IXmlableObject[] = [];
  const style = styleOf(span);
  if (style) properties.push({ 'w:rStyle': { _attr: { 'w:val': style } } });
  if (span.isBold) properties.push({ 'w:b': {} }, { 'w:bCs': {} });
  // Only the run itself can undo the bold of its heading.
  if (style === 'Time') properties.push({ 'w:b': { _attr: { 'w:val': 'false' } } });
  if (span.isItalic) properties.push({ 'w:i': {} }, { 'w:iCs': {} });
  if (span.isStruck) properties.push({ 'w:strike': {} });
  if (span.href && span.isCode) properties.push({ 'w:u': { _attr: { 'w:val': 'single' } } });
  if (isRightToLeft) properties.push({ 'w:rtl': {} });
  return properties.length > 0 ? { 'w:rPr': properties } : undefined;
}

function styleOf(span: StyledSpan): string | undefined {
  if (span.kind) return codeStyleOf(span.kind);
  if (span.isCode) return 'InlineCode';
  return span.href ? 'Hyperlink' : span.style;
}

function linkTo(address: string, { viewWrapper: { Relationships } }: IContext): IXmlableObject {
  const id = `Link${Relationships.RelationshipCount}`;
  Relationships.addRelationship(id, HYPERLINK, address, 'External');
  return { _attr: { 'r:id': `rId${id}` } };
}
