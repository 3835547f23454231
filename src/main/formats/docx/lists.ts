import { randomUUID } from 'node:crypto';
import {
  LevelFormat,
  LevelSuffix,
  type ILevelsOptions,
  type IParagraphPropertiesOptions,
  type NumberingDefinition,
} from 'docx';
import { BULLETS, COLOURS } from '../document/design';
import { TAB_WIDTH, twips } from './styles';

/** So that the tab stops of code in a list still fit. */
export const LIST_INDENT = TAB_WIDTH;

const LEVEL_COUNT = 9;
/** Word counts no higher, and each list costs a definition. Past these limits, numbers are written as text. */
const MAX_NUMBER = 32_000;
const MAX_LISTS = 10_000;
const MAX_DISTINCT_STARTS = 1000;

type ListNumbering = IParagraphPropertiesOptions['numbering'];

/** Word's own numbering for the lists of one document. */
export class Lists {
  /** docx replaces a list's name in braces wherever it finds it, so the name must be one that no message holds. */
  private readonly prefix = randomUUID();
  private readonly bullets = this.define('bullet', (level) => ({
    format: LevelFormat.BULLET,
    text: BULLETS[level % BULLETS.length],
  }));
  private readonly tasks = this.define('task', () => ({
    format: LevelFormat.NONE,
    text: '',
    suffix: LevelSuffix.NOTHING,
  }));
  private readonly byStart = new Map<number, NumberingDefinition>();
  private count = 0;

  bullet(depth: number): ListNumbering {
    return { reference: this.bullets, level: levelOf(depth) };
  }

  /** An item with no mark of Word's: its text begins with its box or its number. */
  unmarked(depth: number): ListNumbering {
    return { reference: this.tasks, level: levelOf(depth) };
  }

  /** Begins a numbered list, or gives null if Word cannot number it. */
  numbered(start: number, length: number, depth: number): ListNumbering | null {
    if (start + length > MAX_NUMBER || this.count >= MAX_LISTS) return null;
    let reference = this.byStart.get(start);
    if (!reference) {
      if (this.byStart.size >= MAX_DISTINCT_STARTS) return null;
      reference = this.define(`from${start}`, (level) => ({
        format: LevelFormat.DECIMAL,
        text: `%${level + 1}.`,
        start,
      }));
      this.byStart.set(start, reference);
    }
    return { reference, level: levelOf(depth), instance: ++this.count };
  }

  private define(name: string, markOf: (level: number) => Partial<ILevelsOptions>): NumberingDefinition {
    const levels = Array.from({ length: LEVEL_COUNT }, (_, level) => ({
      level,
      style: {
        run: { color: COLOURS.muted },
        paragraph: { indent: { left: twips(LIST_INDENT * (level + 1)), hanging: twips(LIST_INDENT) } },
      },
      ...markOf(level),
    }));
    return { reference: `${this.prefix}-${name}`, levels };
  }
}

function levelOf(depth: number): number {
  return Math.min(depth, LEVEL_COUNT - 1);
}
