import { FileChild, ImageRun, Paragraph, type IParagraphPropertiesOptions } from 'docx';
import { FOOTER_TEXT } from '../../../shared/session-markdown';
import { NARROWEST_COLUMN, MAX_PICTURE_HEIGHT, type Paper } from '../document/design';
import type { Block, BlockOf, Section, SessionDocument } from '../document/model';
import { fitPicture } from '../document/pictures';
import { isLeadIn, splitLines, readsRightToLeft } from '../document/spans';
import { LIST_INDENT, Lists } from './lists';
import { createSizeGuard } from './size-limit';
import { PANEL_INDENT, QUOTE_INDENT, twips } from './styles';
import { buildTables } from './tables';
import { createFormatCache, ParagraphFormat, TextParagraph, type StyledSpan } from './text-paragraph';

const PIXELS_PER_POINT = 4 / 3;
/** What sets each EXIF orientation upright: a mirroring, then a clockwise turn. */
const MIRRORED = [2, 4, 5, 7];
const ROTATIONS: Record<number, number> = { 3: 180, 4: 180, 5: 270, 6: 90, 7: 90, 8: 270 };

/** Where a block stands: the style of plain text there, the indent in points, and the number of lists around it. */
interface Place {
  style: 'Normal' | 'Prompt' | 'Quote' | 'ListParagraph';
  indent: number;
  depth: number;
}

/** The whole text as one child of docx's body, which would otherwise search all of its children for each table. */
export class Body extends FileChild {
  private readonly children: FileChild[] = [];
  private readonly formatOf = createFormatCache();
  private readonly lists = new Lists();
  private readonly guardSize = createSizeGuard();
  private readonly paper: Paper;

  constructor({ title, facts, sections, checkpoint }: SessionDocument, paper: Paper) {
    super('w:body');
    this.paper = paper;
    this.addText({ style: 'Title' }, [{ text: title }]);
    for (const [label, value] of facts) {
      this.addText({ style: 'SessionFact', leftTabStop: twips(72) }, [
        { text: label, style: 'Label' },
        { text: `\t${value}` },
      ]);
    }
    this.addText({ style: 'Rule' }, []);
    for (const section of sections) {
      this.addSection(section);
      this.children.push(new Checkpoint(checkpoint));
    }
    this.addText({ style: 'Colophon' }, [{ text: FOOTER_TEXT }]);
  }

  override get writtenAs(): FileChild[] {
    return this.children;
  }

  private addSection({ voice, heading, time, readBlocks }: Section): void {
    const style = voice === 'claude' ? 'Heading2' : 'Heading1';
    const stamp = time === '' ? [] : [{ text: `\t${time}`, style: 'Time' }];
    this.addText({ style, rightTabStop: twips(this.paper.textWidth) }, [{ text: heading }, ...stamp]);
    const blocks = readBlocks();
    this.guardSize(blocks);
    this.addBlocks(blocks, { style: voice === 'you' ? 'Prompt' : 'Normal', indent: 0, depth: 0 });
  }

  private addBlocks(blocks: Block[], place: Place): void {
    blocks.forEach((block, index) => {
      const previous = blocks[index - 1]?.type;
      // Word would run two panels of one style together.
      if (previous === block.type && (previous === 'code' || previous === 'verbatim')) {
        this.addText({ style: 'Spacer' }, []);
      }
      this.addBlock(block, place, blocks[index + 1]);
    });
  }

  private addBlock(block: Block, place: Place, next: Block | undefined): void {
    const indented = (by = 0) => (place.indent > 0 ? { indent: { left: twips(place.indent + by) } } : {});
    switch (block.type) {
      case 'paragraph': {
        const keep = isLeadIn(block.spans, next) && { keepNext: true };
        return this.addText({ style: place.style, ...indented(), ...keep }, block.spans);
      }
      case 'heading':
        return this.addText({ style: `Heading${block.level}`, ...indented() }, block.spans);
      case 'verbatim':
        for (const line of splitLines([{ text: block.text }])) this.addText({ style: 'Prompt' }, line);
        return;
      case 'code': {
        const format = this.formatOf({ style: 'CodeBlock', ...indented(PANEL_INDENT) });
        for (const line of splitLines(block.spans)) this.children.push(new TextParagraph(format, line));
        return;
      }
      case 'quote':
        return this.addBlocks(block.blocks, { ...place, style: 'Quote', indent: this.deeper(place, QUOTE_INDENT) });
      case 'list':
        return this.addList(block, place);
      case 'table':
        for (const table of buildTables(block, place.indent, this.paper.textWidth - place.indent, this.formatOf)) {
          this.children.push(table);
          this.addText({ style: 'Spacer' }, []);
        }
        return;
      case 'rule':
        return this.addText({ style: 'Rule', ...indented() }, []);
      case 'image':
        return this.addImage(block, place);
      case 'placeholder':
        return this.addText({ style: place.style }, [{ text: block.text, isItalic: true, style: 'Label' }]);
    }
  }

  private addList({ start, items, isRightToLeft }: BlockOf<'list'>, place: Place): void {
    const { depth } = place;
    const hanging = start === null ? LIST_INDENT : Math.max(LIST_INDENT, 6 * `${start + items.length - 1}. `.length);
    const style = place.style === 'Quote' ? 'Quote' : 'ListParagraph';
    const inside: Place = { style, indent: this.deeper(place, hanging), depth: depth + 1 };
    const numbering = start === null ? this.lists.bullet(depth) : this.lists.numbered(start, items.length, depth);
    const indent = { left: twips(inside.indent), hanging: twips(hanging) };
    const formatWith = (options?: IParagraphPropertiesOptions) =>
      new ParagraphFormat({
        style,
        numbering: numbering ?? undefined,
        indent,
        ...(isRightToLeft && { bidirectional: true }),
        ...options,
      });
    const usual = formatWith();

    items.forEach(({ checkbox, blocks }, index) => {
      const [first, second] = blocks;
      const spans = first?.type === 'paragraph' || first?.type === 'heading' ? first.spans : null;
      const mark = checkbox ?? (numbering ? null : `${Number(start) + index}.`);
      const text = [...(mark ? [{ text: `${mark}\t` }] : []), ...(spans ?? [])];
      const own = {
        ...(mark && { numbering: this.lists.unmarked(depth) }),
        ...(first?.type === 'heading' && { style: `Heading${first.level}` }),
        ...(isLeadIn(spans ?? [], spans ? second : first) && { keepNext: true }),
      };
      this.children.push(new TextParagraph(Object.keys(own).length > 0 ? formatWith(own) : usual, text));
      this.addBlocks(spans ? blocks.slice(1) : blocks, inside);
    });
  }

  private addImage({ label, picture }: BlockOf<'image'>, place: Place): void {
    const { type, bytes, orientation } = picture;
    if (type === 'webp') throw new Error('Word cannot hold a WebP image.');
    const size = fitPicture(picture, this.paper.textWidth - 2 * PANEL_INDENT, MAX_PICTURE_HEIGHT);
    const [width, height] = orientation > 4 ? [size.height, size.width] : [size.width, size.height];
    const image = new ImageRun({
      type,
      data: bytes,
      altText: { name: label, description: label },
      transformation: {
        width: width * PIXELS_PER_POINT,
        height: height * PIXELS_PER_POINT,
        flip: { horizontal: MIRRORED.includes(orientation) },
        rotation: ROTATIONS[orientation],
      },
    });
    this.children.push(new Paragraph({ style: place.style, contextualSpacing: false, children: [image] }));
  }

  private deeper({ indent }: Place, by: number): number {
    return Math.min(indent + by, this.paper.textWidth - NARROWEST_COLUMN);
  }

  private addText(options: IParagraphPropertiesOptions, spans: StyledSpan[]): void {
    const format = this.formatOf(readsRightToLeft(spans) ? { ...options, bidirectional: true } : options);
    this.children.push(new TextParagraph(format, spans));
  }
}

/** Writes nothing. It lets an export be cancelled while docx formats the body. */
class Checkpoint extends FileChild {
  private readonly check: () => void;

  constructor(check: () => void) {
    super('');
    this.check = check;
  }

  override prepForXml(): undefined {
    this.check();
  }
}
