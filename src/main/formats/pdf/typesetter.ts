import type { Span } from '../document/model';
import { hasRightToLeft, splitLines, readsRightToLeft } from '../document/spans';
import type { MeasureCell } from '../document/table-columns';
import { CELL_WIDTH, Clusterer, type Cluster } from './clusters';
import { Directions } from './directions';
import type { Fonts, Style } from './fonts';
import { findLineEnds, isSpace } from './line-breaks';

export interface TextStyle {
  size: number;
  /** The height of a line. */
  leading: number;
  colour: string;
  isBold?: boolean;
  isItalic?: boolean;
  isMono?: boolean;
}

export interface Line {
  runs: Run[];
  /** Without the space at its end. */
  width: number;
  style: TextStyle;
  isRightToLeft: boolean;
  /** True if it continues the line above, which did not fit. */
  isContinued: boolean;
}

/** Clusters of one span and one face, from left to right. A shaped cluster or an emoji is a run of its own. */
export interface Run {
  span: Span;
  first: Cluster;
  codes: string;
  size: number;
  x: number;
  width: number;
}

/** Text between two line breaks. The arrays run in parallel. */
interface Measured {
  clusters: Cluster[];
  spans: Span[];
  widths: number[];
}

/** The monospaced face looks larger than the text around it. */
const INLINE_CODE_SCALE = 0.88;
const TAB_CELLS = 4;

/** Sets spans in lines. */
export class Typesetter {
  private readonly clusterers: Record<Style, Clusterer>;

  constructor(fonts: Fonts) {
    const create = (style: Style) => new Clusterer(fonts, style);
    this.clusterers = {
      regular: create('regular'),
      bold: create('bold'),
      italic: create('italic'),
      mono: create('mono'),
    };
  }

  /** Gives at least one line. */
  set(spans: Span[], style: TextStyle, maxWidth: number): Line[] {
    return [...this.setEach(spans, style, maxWidth)];
  }

  /** A line at a time, for text that can run to thousands of pages. */
  *setEach(spans: Span[], style: TextStyle, maxWidth: number): Generator<Line> {
    for (const unbroken of splitLines(spans)) {
      const measured = this.measure(unbroken, style, maxWidth);
      const isMixed = unbroken.some(({ text }) => hasRightToLeft(text));
      const isRightToLeft = isMixed && !style.isMono && readsRightToLeft(unbroken);
      const directions = isMixed ? new Directions(measured.clusters, measured.spans, isRightToLeft) : null;
      let start = 0;
      for (const end of findLineEnds(measured.clusters, measured.widths, maxWidth)) {
        const last =
          end > start && end < measured.clusters.length && isSpace(measured.clusters[end - 1]) ? end - 1 : end;
        if (directions && last > start) this.reorder(measured, directions.resolveLine(start, last), style);
        const runs = joinRuns(measured, start, last, style);
        let width = 0;
        for (let index = start; index < last; index++) width += measured.widths[index] ?? 0;
        yield { runs, width, style, isRightToLeft, isContinued: start > 0 };
        start = end;
      }
    }
  }

  measureCell(cell: Span[], style: TextStyle): ReturnType<MeasureCell> {
    const size = { word: 0, whole: 0 };
    for (const unbroken of splitLines(cell)) {
      const { clusters, widths } = this.measure(unbroken, style, Infinity);
      let word = 0;
      let whole = 0;
      clusters.forEach((cluster, index) => {
        const width = widths[index] ?? 0;
        whole += width;
        word = isSpace(cluster) ? 0 : cluster.shaped || cluster.faceName === 'han' ? width : word + width;
        size.word = Math.max(size.word, word);
      });
      size.whole = Math.max(size.whole, whole);
    }
    return size;
  }

  private measure(line: Span[], style: TextStyle, maxWidth: number): Measured {
    const measured: Measured = { clusters: [], spans: [], widths: [] };
    const { clusters, spans, widths } = measured;
    let x = 0;
    for (const span of line) {
      const scale = sizeOf(span, style) / 1000;
      this.clustererOf(span, style).read(span.text, maxWidth / scale, clusters);
      for (let index = spans.length; index < clusters.length; index++) {
        const cluster = clusters[index];
        const width = cluster?.text === '\t' ? tabWidth(x, CELL_WIDTH * scale) : (cluster?.width ?? 0) * scale;
        spans.push(span);
        widths.push(width);
        x += width;
      }
    }
    return measured;
  }

  private clustererOf(span: Span, style: TextStyle): Clusterer {
    if (style.isMono || span.isCode) return this.clusterers.mono;
    if (style.isBold || span.isBold) return this.clusterers.bold;
    return style.isItalic || span.isItalic ? this.clusterers.italic : this.clusterers.regular;
  }

  /** Puts a line's clusters in the order in which they are seen. */
  private reorder(
    { clusters, spans, widths }: Measured,
    line: ReturnType<Directions['resolveLine']>,
    style: TextStyle,
  ): void {
    for (const [index, character] of line.mirrored) {
      const span = spans[index];
      const [cluster] =
        span && clusters[index]?.text.length === 1 ? this.clustererOf(span, style).lookUp(character) : [];
      if (cluster) clusters[index] = cluster;
    }
    for (const [from, to] of line.reversals) for (const items of [clusters, spans, widths]) reverse(items, from, to);
  }
}

function joinRuns({ clusters, spans, widths }: Measured, start: number, end: number, style: TextStyle): Run[] {
  const runs: Run[] = [];
  let run: Run | null = null;
  let x = 0;
  for (let index = start; index < end; index++) {
    const cluster = clusters[index];
    const span = spans[index];
    const width = widths[index] ?? 0;
    if (!cluster || !span) break;
    const standsAlone = cluster.shaped !== null || cluster.faceName === 'emoji';
    if (run && !standsAlone && run.span === span && run.first.face === cluster.face) {
      run.codes += cluster.code;
      run.width += width;
    } else {
      run = { span, first: cluster, codes: cluster.code, size: sizeOf(span, style), x, width };
      runs.push(run);
      if (standsAlone) run = null;
    }
    x += width;
  }
  return runs;
}

function sizeOf(span: Span, style: TextStyle): number {
  return span.isCode ? style.size * INLINE_CODE_SCALE : style.size;
}

/** Reaches the next tab stop that is at least half a cell away. */
function tabWidth(x: number, cell: number): number {
  const stop = TAB_CELLS * cell;
  return Math.ceil((x + cell / 2) / stop) * stop - x;
}

function reverse(items: unknown[], from: number, to: number): void {
  for (; from < to; from++, to--) [items[from], items[to]] = [items[to], items[from]];
}
