import type { TokenKind } from '../../../shared/highlight';
import type { Speaker } from '../../../shared/visibility';

/** What Word, PDF and HTML are written from. All of its text is clean, and all of its links are safe. */
export interface SessionDocument {
  title: string;
  /** For the foot of a page. */
  shortTitle: string;
  facts: [label: string, value: string][];
  sections: Section[];
  /** Throws if the export has been cancelled. For long work within a section. */
  checkpoint: () => void;
}

export interface Section {
  voice: Speaker | 'summary';
  heading: string;
  /** Local date and time, or empty. */
  time: string;
  /** The opening words of a prompt, to find it by. Null for other sections. */
  bookmark: string | null;
  /** Parses on demand and reports progress, so that a writer need hold only one section at a time. */
  readBlocks: () => Block[];
}

export type Block =
  | { type: 'paragraph'; spans: Span[] }
  | { type: 'heading'; level: HeadingLevel; spans: Span[] }
  /** The person's own typing. */
  | { type: 'verbatim'; text: string }
  | { type: 'code'; spans: Span[] }
  | { type: 'quote'; blocks: Block[] }
  /** `start` is null for bullets. */
  | { type: 'list'; start: number | null; items: ListItem[]; isRightToLeft: boolean }
  /** The first row is the header. */
  | { type: 'table'; alignments: Alignment[]; rows: Span[][][]; isRightToLeft: boolean }
  | { type: 'rule' }
  | { type: 'image'; label: string; picture: Picture }
  | { type: 'placeholder'; text: string };

export type BlockOf<Type extends Block['type']> = Extract<Block, { type: Type }>;

/** Levels 1 and 2 belong to the title and the speakers. */
export type HeadingLevel = 3 | 4 | 5 | 6;
export type Alignment = 'left' | 'center' | 'right';

export interface ListItem {
  /** Stands in place of the bullet of a task. */
  checkbox: string | null;
  blocks: Block[];
}

/** A stretch of text in one style. `\n` breaks the line. */
export interface Span {
  text: string;
  isBold?: boolean;
  isItalic?: boolean;
  isStruck?: boolean;
  isCode?: boolean;
  href?: string | undefined;
  kind?: TokenKind | null;
}

export type PictureType = 'png' | 'jpg' | 'gif' | 'webp';

export interface Picture {
  type: PictureType;
  bytes: Buffer;
  /** In pixels, as it is meant to be seen. */
  width: number;
  height: number;
  /** EXIF orientation, from 1 (upright) to 8. */
  orientation: number;
}
