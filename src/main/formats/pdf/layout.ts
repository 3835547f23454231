import { BULLETS, COLOURS, NARROWEST_COLUMN, MAX_PICTURE_HEIGHT } from '../document/design';
import type { Block, BlockOf, Span } from '../document/model';
import { fitPicture, placeholder } from '../document/pictures';
import { isLeadIn } from '../document/spans';
import type { Band, Pages, PlacedLine, Row } from './pages';
import { tableRows } from './table-rows';
import { BODY, CODE, headingStyle } from './text-styles';
import type { Line, TextStyle, Typesetter } from './typesetter';

/** The column that blocks flow down. */
export interface Place {
  x: number;
  width: number;
  bands: Band[];
  style: TextStyle;
  /** How many lists it lies in. */
  depth: number;
  /** In a list, text keeps to the side of the markers, whichever way it reads. */
  isFlushRight?: boolean | undefined;
}

const BLOCK_GAP = 7;
const ITEM_GAP = 3;
const GAP_ABOVE_HEADING = 13;
const GAP_BELOW_HEADING = 4;
const GAP_BELOW_TABLE = 11;
const LIST_INDENT = 17;
const MARKER_GAP = 5;
const QUOTE_INDENT = 12;
const BAR_WIDTH = 2;
const MAX_LINES_KEPT_TOGETHER = 5;
const PANEL_PADDING = { x: 10, y: 7 };

/** Lays blocks out as rows. */
export class Layout {
  private readonly pdf: PDFKit.PDFDocument;
  private readonly pages: Pages;
  private readonly typesetter: Typesetter;
  /** List markers that wait for the first row of their item. */
  private readonly markers: PlacedLine[] = [];

  constructor(pdf: PDFKit.PDFDocument, pages: Pages, typesetter: Typesetter) {
    this.pdf = pdf;
    this.pages = pages;
    this.typesetter = typesetter;
  }

  addBlocks(blocks: Block[], place: Place): void {
    blocks.forEach((block, index) => {
      const previous = blocks[index - 1];
      if (previous) this.addGap(gapBetween(previous, block, place), place);
      this.addBlock(block, place, blocks[index + 1]);
    });
  }

  /** Sets `addContent` on a tinted ground, with a bar down its left edge if that is given a colour. */
  addPanel(place: Place, colour: string, barColour: string | null, addContent: (inside: Place) => void): void {
    const { x, width } = place;
    const ground = { x, width, colour, radius: barColour ? 0 : 3 };
    const bands = [...place.bands, ground, ...(barColour ? [{ x, width: BAR_WIDTH, colour: barColour }] : [])];
    this.pages.add({ kind: 'padding', height: PANEL_PADDING.y, bands, keepsWithNext: true });
    addContent({ ...place, x: x + PANEL_PADDING.x, width: width - 2 * PANEL_PADDING.x, bands });
    this.pages.add({ kind: 'padding', height: PANEL_PADDING.y, bands });
  }

  addText(spans: Span[], { x, width, bands, style, isFlushRight }: Place, keepsWithNext = false): void {
    const addLine = (line: Line, index: number, count: number) =>
      this.addRow({
        kind: 'content',
        height: style.leading,
        bands,
        texts: [{ line, x: (isFlushRight ?? line.isRightToLeft) ? x + width - line.width : x, y: 0 }],
        fills: style.isMono && line.isContinued ? continuationHook(x) : undefined,
        // Neither the first line nor the last stands alone on a page.
        keepsWithNext:
          index === count - 1
            ? keepsWithNext
            : index === 0 || index === count - 2 || (keepsWithNext && count <= MAX_LINES_KEPT_TOGETHER),
      });
    // Only the last few lines need to know how many there are.
    const waiting: Line[] = [];
    let added = 0;
    for (const line of this.typesetter.setEach(spans, style, width)) {
      const earliest = waiting.push(line) > MAX_LINES_KEPT_TOGETHER && waiting.shift();
      if (earliest) addLine(earliest, added++, Infinity);
    }
    waiting.forEach((line, index) => addLine(line, added + index, added + waiting.length));
  }

  addGap(height: number, { bands }: Place): void {
    this.pages.add({ kind: 'gap', height, bands });
  }

  addRule({ x, width, bands }: Place): void {
    this.addRow({ kind: 'content', height: 9, bands, fills: [{ x, y: 4, width, height: 0.6, colour: COLOURS.line }] });
  }

  private addBlock(block: Block, place: Place, next: Block | undefined): void {
    switch (block.type) {
      case 'paragraph':
        return this.addText(block.spans, place, isLeadIn(block.spans, next));
      case 'heading':
        return this.addText(block.spans, { ...place, style: headingStyle(block.level) }, true);
      case 'verbatim':
        return this.addText([{ text: block.text }], place);
      case 'code':
        return this.addPanel(place, COLOURS.panel, null, (inside) =>
          this.addText(block.spans, { ...inside, style: CODE, isFlushRight: false }),
        );
      case 'quote': {
        const inside = indent(place, QUOTE_INDENT);
        const bar = inside.x > place.x ? [{ x: place.x, width: BAR_WIDTH, colour: COLOURS.line }] : [];
        const style = { ...place.style, colour: COLOURS.muted };
        return this.addBlocks(block.blocks, { ...inside, bands: [...place.bands, ...bar], style });
      }
      case 'list':
        return this.addList(block, place);
      case 'table':
        for (const row of tableRows(block, place, this.typesetter)) this.addRow(row);
        return;
      case 'rule':
        return this.addRule(place);
      case 'image':
        return this.addImage(block, place);
      case 'placeholder':
        return this.addText([{ text: block.text }], {
          ...place,
          style: { ...BODY, colour: COLOURS.muted, isItalic: true },
        });
    }
  }

  private addList({ start, items, isRightToLeft }: BlockOf<'list'>, place: Place): void {
    const setMarker = (text: string) => this.typesetter.set([{ text }], { ...BODY, colour: COLOURS.muted }, Infinity);
    const markerOf = (index: number) => {
      if (start === null) return BULLETS[place.depth % BULLETS.length] ?? '';
      return isRightToLeft ? `.${start + index}` : `${start + index}.`;
    };
    const widest = setMarker(markerOf(items.length - 1))[0]?.width ?? 0;
    const indented = indent(place, Math.max(LIST_INDENT, widest + MARKER_GAP));
    const inside = {
      ...indented,
      x: isRightToLeft ? place.x : indented.x,
      depth: place.depth + 1,
      isFlushRight: isRightToLeft,
    };
    items.forEach(({ checkbox, blocks }, index) => {
      if (index > 0) this.addGap(ITEM_GAP, place);
      for (const line of setMarker(checkbox ?? markerOf(index))) {
        const x = isRightToLeft ? inside.x + inside.width + MARKER_GAP : inside.x - MARKER_GAP - line.width;
        this.markers.push({ line, x, y: 0 });
      }
      this.addBlocks(blocks, inside);
      if (this.markers.length > 0) this.addText([], inside);
    });
  }

  private addImage({ label, picture }: BlockOf<'image'>, place: Place): void {
    const size = fitPicture(picture, place.width, MAX_PICTURE_HEIGHT);
    let image: PDFKit.Mixins.ImageSrc;
    try {
      // pdfkit's types lack `openImage`, whose result `image` takes in place of bytes.
      image = (this.pdf as unknown as { openImage(bytes: Buffer): Buffer }).openImage(picture.bytes);
    } catch {
      return this.addBlock(placeholder(label, 'could not be read'), place, undefined);
    }
    this.addRow({
      kind: 'content',
      height: size.height,
      bands: place.bands,
      picture: { image, x: place.x, y: 0, ...size },
    });
  }

  private addRow(row: Row): void {
    if (this.markers.length === 0) return this.pages.add(row);
    this.pages.add({ ...row, texts: [...this.markers.splice(0), ...(row.texts ?? [])] });
  }
}

/** Stands in the padding, to tell a wrapped line of code from a new one. */
function continuationHook(x: number): Row['fills'] {
  const corner = { x: x - 6.5, colour: COLOURS.muted };
  return [
    { ...corner, y: 2.5, width: 0.4, height: 4 },
    { ...corner, y: 6.1, width: 3.5, height: 0.4 },
  ];
}

function indent(place: Place, by: number): Place {
  const step = place.width - by < NARROWEST_COLUMN ? 0 : by;
  return { ...place, x: place.x + step, width: place.width - step };
}

function gapBetween(previous: Block, block: Block, { depth }: Place): number {
  if (previous.type === 'heading') return GAP_BELOW_HEADING;
  if (block.type === 'heading') return GAP_ABOVE_HEADING;
  if (block.type === 'list' && previous.type === 'paragraph') return depth > 0 ? ITEM_GAP : GAP_BELOW_HEADING;
  return previous.type === 'table' ? GAP_BELOW_TABLE : BLOCK_GAP;
}
