import type { Paper } from '../document/design';
import { Canvas, type Box } from './canvas';
import type { Line } from './typesetter';

/** A background or a bar that runs down behind consecutive rows. */
export interface Band {
  x: number;
  width: number;
  colour: string;
  radius?: number;
}

/** A strip across the page that is never divided. Within it, `x` counts from the margin and `y` from its top. */
export interface Row {
  /** A gap vanishes at the top of a page. Padding may reach into the bottom margin. */
  kind: 'content' | 'gap' | 'padding';
  height: number;
  bands: Band[];
  keepsWithNext?: boolean;
  texts?: PlacedLine[];
  fills?: (Box & { colour: string })[];
  picture?: Box & { image: PDFKit.Mixins.ImageSrc };
  bookmark?: string | null;
  /** The head of a table, repeated if this row opens a page. */
  header?: Row | undefined;
}

export interface PlacedLine {
  line: Line;
  x: number;
  y: number;
}

/** Stacks rows on pages. Each page is written out as soon as it is full. */
export class Pages {
  private readonly pdf: PDFKit.PDFDocument;
  private readonly paper: Paper;
  private readonly footerOf: (pageNumber: number) => PlacedLine[];
  private readonly canvas: Canvas;
  private readonly bands = new Map<Band, { top: number; bottom: number }>();
  private waiting: Row[] = [];
  private pageNumber = 0;
  private y = 0;

  constructor(pdf: PDFKit.PDFDocument, paper: Paper, footerOf: (pageNumber: number) => PlacedLine[]) {
    this.pdf = pdf;
    this.paper = paper;
    this.footerOf = footerOf;
    this.canvas = new Canvas(pdf);
    this.openPage();
  }

  add(row: Row): void {
    this.waiting.push(row);
    if (!row.keepsWithNext && row.kind !== 'gap') this.placeWaiting();
  }

  end(): void {
    this.placeWaiting();
    this.closePage();
  }

  private placeWaiting(): void {
    const { margin, height: pageHeight } = this.paper;
    const rows = this.waiting;
    this.waiting = [];
    const height = rows.reduce((sum, row) => sum + row.height, 0);
    const isPadding = rows.every(({ kind }) => kind === 'padding');
    if (!isPadding && !this.fits(height) && height <= pageHeight - 2 * margin) this.turnPage();
    for (const row of rows) {
      if (row.kind === 'content' && !this.fits(row.height)) this.turnPage();
      if (this.y === margin && row.kind === 'gap') continue;
      if (this.y === margin && row.header) this.draw(row.header);
      this.draw(row);
    }
  }

  private fits(height: number): boolean {
    const { margin, height: pageHeight } = this.paper;
    return this.y === margin || this.y + height <= pageHeight - margin;
  }

  private draw({ height, bands, texts = [], fills = [], picture, bookmark }: Row): void {
    const { pdf, canvas, y: top } = this;
    const { margin } = this.paper;
    this.y += height;
    for (const band of bands) this.bands.set(band, { top: this.bands.get(band)?.top ?? top, bottom: this.y });
    for (const box of fills) canvas.fill({ ...box, x: margin + box.x, y: top + box.y }, box.colour);
    for (const { line, x, y } of texts) canvas.drawLine(line, margin + x, top + y);
    if (picture) canvas.drawImage(picture.image, { ...picture, x: margin + picture.x, y: top + picture.y });
    // pdfkit counts `left` from the right edge. Its types know neither that option nor the others.
    const destination = { expanded: false, fit: false, top: top - margin / 4, left: this.paper.width };
    if (bookmark) pdf.outline.addItem(bookmark, destination);
  }

  private turnPage(): void {
    this.closePage();
    this.openPage();
  }

  private openPage(): void {
    this.pdf.addPage({ size: [this.paper.width, this.paper.height], margin: 0 });
    this.pageNumber++;
    this.y = this.paper.margin;
  }

  private closePage(): void {
    const { margin, height } = this.paper;
    for (const [{ x, width, colour, radius }, { top, bottom }] of [...this.bands].reverse()) {
      this.canvas.fill({ x: margin + x, y: top, width, height: bottom - top }, colour, { radius, isBackground: true });
    }
    this.bands.clear();
    for (const { line, x, y } of this.footerOf(this.pageNumber)) {
      this.canvas.drawLine(line, margin + x, height - margin + y);
    }
    this.canvas.flush();
  }
}
