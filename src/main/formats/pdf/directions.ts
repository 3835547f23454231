import bidiFactory, { type Bidi, type EmbeddingLevels } from 'bidi-js';
import type { Span } from '../document/model';
import { hasRightToLeft } from '../document/spans';
import type { Cluster } from './clusters';

/** bidi-js slows down on long texts, so a longer paragraph is resolved in stretches of this many clusters. */
const STRETCH_LENGTH = 2000;

let bidi: Bidi | undefined;

/** The Unicode bidirectional algorithm for one paragraph, with one character standing for each cluster. */
export class Directions {
  private readonly algorithm = (bidi ??= bidiFactory());
  private readonly text: string;
  private readonly base: 'ltr' | 'rtl';
  private stretch: { offset: number; text: string; embedding: EmbeddingLevels } | undefined;

  constructor(clusters: Cluster[], spans: Span[], isRightToLeft: boolean) {
    const codeSpans = new Set<Span | undefined>(
      [...new Set(spans)].filter(({ isCode, text }) => isCode && !hasRightToLeft(text)),
    );
    // Inline code counts as letters, or the dashes of `--force` would move to its other end.
    const standIn = ({ text }: Cluster, index: number) =>
      codeSpans.has(spans[index]) ? 'a' : text.charAt(0).replace(/[\ud800-\udbff]/, '*');
    this.text = clusters.map(standIn).join('');
    this.base = isRightToLeft ? 'rtl' : 'ltr';
  }

  /**
   * For the line from `start` up to `end`: the characters to mirror, by index, and the ranges (both ends included)
   * to reverse in turn, which puts it in the order in which it is seen. Lines must be asked for in order.
   */
  resolveLine(start: number, end: number): { mirrored: [number, string][]; reversals: [number, number][] } {
    const { algorithm } = this;
    if (!this.stretch || end > this.stretch.offset + this.stretch.text.length) {
      const text = this.text.slice(start, Math.max(end, start + STRETCH_LENGTH));
      this.stretch = { offset: start, text, embedding: algorithm.getEmbeddingLevels(text, this.base) };
    }
    const { offset, text, embedding } = this.stretch;
    const [first, last] = [start - offset, end - 1 - offset];
    const mirrored = algorithm.getMirroredCharactersMap(text, embedding.levels, first, last);
    const reversals = algorithm.getReorderSegments(text, embedding, first, last);
    return {
      mirrored: Array.from(mirrored, ([index, character]) => [offset + index, character]),
      reversals: reversals.map(([from = 0, to = 0]) => [offset + from, offset + to]),
    };
  }
}
