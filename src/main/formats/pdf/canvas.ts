import type { Path } from 'fontkit';
import { CODE_COLOURS, COLOURS } from '../document/design';
import type { Shaped } from './clusters';
import type { Face } from './face';
import type { Line, Run } from './typesetter';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** For faces that have no italic or bold of their own. */
const SLANT = 0.2;
const BOLD_STROKE = 0.03;
const DECORATION_THICKNESS = 0.5;

/** The emoji face has one colour, and these mean little without theirs. */
const EMOJI_TINTS: [RegExp, string][] = [
  [/[✅✔🟢🟩💚]/u, '1a7f37'],
  [/[❌❗🔴🟥🚨🛑⛔🚫❤]/u, 'cf222e'],
  [/[⚠🟡🟨🟠🟧⭐💡]/u, 'b77900'],
  [/[🔵🟦ℹ]/u, '0b5cc4'],
];

/** Collects the drawing of one page as PDF operators. Lengths are points, from the top left corner. */
export class Canvas {
  private readonly pdf: PDFKit.PDFDocument;
  private shapes = '';
  private text = '';
  private outlines = '';
  private readonly images: [PDFKit.Mixins.ImageSrc, Box][] = [];
  private current: { face: Face | null; size: number; colour: string } = { face: null, size: 0, colour: '' };

  constructor(pdf: PDFKit.PDFDocument) {
    this.pdf = pdf;
  }

  /** Fills a box behind the text. A background goes behind the boxes filled so far, too. */
  fill({ x, y, width, height }: Box, colour: string, { radius = 0, isBackground = false } = {}): void {
    const inset = Math.min(radius, width / 2, height / 2);
    const rectangle = `${round(x + inset)} ${round(y + inset)} ${round(width - 2 * inset)} ${round(height - 2 * inset)} re`;
    // A thick edge with round joins makes round corners.
    const painted = inset === 0 ? `${rectangle} f` : `${rgb(colour)} RG ${round(2 * inset)} w ${rectangle} B`;
    const shape = `${rgb(colour)} rg ${painted}\n`;
    this.shapes = isBackground ? shape + this.shapes : this.shapes + shape;
  }

  /** Draws a line whose box has its top left corner at `left` and `top`. */
  drawLine({ runs, style }: Line, left: number, top: number): void {
    const baseline = top + style.leading / 2 + style.size * 0.36;
    let isPenInPlace = false;
    for (const run of runs) {
      const { span, first, size, width } = run;
      const x = left + run.x;
      const colour = colourOf(run, style.colour);
      const stroke = (rise: number) =>
        this.fill({ x, y: baseline - rise, width, height: DECORATION_THICKNESS }, colour);
      if (span.isCode) {
        const box = { x: x - 1, y: baseline - size * 0.98, width: width + 2, height: size * 1.32 };
        this.fill(box, COLOURS.inlineCode, { radius: 2 });
      }
      if (span.isStruck) stroke(size * 0.3);
      if (span.href) {
        stroke(-size * 0.14);
        this.pdf.link(x, top, width, style.leading, span.href);
      }
      if (!first.face) {
        isPenInPlace = false;
        continue;
      }

      this.select(first.face, size, colour);
      const slant = (style.isItalic || span.isItalic) && first.faceName !== 'italic' ? SLANT : 0;
      // A run that follows an upright one begins where that ended.
      if (!isPenInPlace || slant !== 0) this.text += `1 0 ${slant} -1 ${round(x)} ${round(baseline)} Tm\n`;
      isPenInPlace = slant === 0 && !first.shaped;

      const shown = first.shaped ? showShaped(first.shaped, first.text, size) : `(${run.codes})Tj\n`;
      const isStroked = (style.isBold || span.isBold) && first.faceName !== 'bold' && first.faceName !== 'emoji';
      this.text += isStroked ? `${rgb(colour)} RG ${round(size * BOLD_STROKE)} w 2 Tr ${shown}0 Tr\n` : shown;
      for (const { path, x: right, y: up } of first.shaped?.outlines ?? []) {
        const [em, unit] = [size / 1000, (size / 1000) * first.face.scale];
        const origin = `${round(x + (right + slant * up) * em)} ${round(baseline - up * em)}`;
        const matrix = [unit, 0, slant * unit, -unit].map((value) => value.toFixed(5)).join(' ');
        this.outlines += `q ${rgb(colour)} rg ${matrix} ${origin} cm ${traceOutline(path)}f Q\n`;
      }
    }
  }

  drawImage(image: PDFKit.Mixins.ImageSrc, box: Box): void {
    this.images.push([image, box]);
  }

  /** Writes everything drawn so far to the current page. */
  flush(): void {
    this.pdf.addContent(Buffer.from(`1 j\n${this.shapes}BT\n${this.text}ET\n${this.outlines}`, 'latin1'));
    for (const [image, { x, y, width, height }] of this.images.splice(0)) {
      this.pdf.image(image, x, y, { width, height });
    }
    this.shapes = this.text = this.outlines = '';
    this.current = { face: null, size: 0, colour: '' };
  }

  private select(face: Face, size: number, colour: string): void {
    const { current } = this;
    if (face !== current.face || size !== current.size) this.text += `/${face.addTo(this.pdf.page)} ${size} Tf\n`;
    if (colour !== current.colour) this.text += `${rgb(colour)} rg\n`;
    this.current = { face, size, colour };
  }
}

function colourOf({ span, first }: Run, plain: string): string {
  if (first.faceName === 'emoji') return EMOJI_TINTS.find(([pattern]) => pattern.test(first.text))?.[1] ?? plain;
  if (span.kind) return CODE_COLOURS[span.kind];
  return span.href ? COLOURS.link : plain;
}

function showShaped({ glyphs, isRightToLeft }: Shaped, text: string, size: number): string {
  let pen = 0;
  let rise = 0;
  let shown = '[';
  for (const { code, x, y, width } of glyphs) {
    if (y !== rise) shown += `]TJ ${round((y * size) / 1000)} Ts [`;
    shown += `${x === pen ? '' : round(pen - x)}(${code})`;
    pen = x + width;
    rise = y;
  }
  shown += rise === 0 ? ']TJ\n' : ']TJ 0 Ts\n';
  // Keeps readers from seeing spaces between a letter and its marks. They would mirror a right-to-left word again.
  if (isRightToLeft) return shown;
  return `/Span<</ActualText<feff${Buffer.from(text, 'utf16le').swap16().toString('hex')}>>>BDC ${shown}EMC\n`;
}

/** A glyph's outline as path operators, in font units. PDF has only cubic curves. */
function traceOutline({ commands }: Path): string {
  let [penX, penY] = [0, 0];
  let traced = '';
  for (const { command, args } of commands) {
    const [controlX = 0, controlY = 0] = args;
    const [x = 0, y = 0] = args.slice(-2);
    if (command === 'quadraticCurveTo') {
      const controls = [penX + 2 * controlX, penY + 2 * controlY, x + 2 * controlX, y + 2 * controlY];
      traced += `${controls.map((tripled) => Math.round(tripled / 3)).join(' ')} ${x} ${y} c `;
    } else traced += `${args.join(' ')} ${{ moveTo: 'm', lineTo: 'l', bezierCurveTo: 'c', closePath: 'h' }[command]} `;
    [penX, penY] = [x, y];
  }
  return traced;
}

const rgbValues = new Map<string, string>();

function rgb(colour: string): string {
  let values = rgbValues.get(colour);
  if (!values) {
    values = Array.from(Buffer.from(colour, 'hex'), (channel) => (channel / 255).toFixed(3)).join(' ');
    rgbValues.set(colour, values);
  }
  return values;
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}
