import type { Alignment, BlockOf, Span } from './model';

export const CELL_PADDING = 6;
/** A column is squeezed no further than this; the columns that then do not fit continue in a table below. */
const NARROWEST = 54;
/** With its padding. Anything wider is a path, an address or a name in code. */
const LONGEST_ORDINARY_WORD = 110;
const MOST_COLUMNS = 24;

export interface Column {
  index: number;
  alignment: Alignment;
  /** In points, padding included. */
  width: number;
}

/** The width of a cell's longest word, and of its text on one line. */
export type MeasureCell = (cell: Span[], isHeader: boolean) => { word: number; whole: number };

/** Shares `available` among a table's columns, much as a browser does. Gives several groups if one cannot hold them. */
export function planColumns(table: BlockOf<'table'>, available: number, measure: MeasureCell): Column[][] {
  const demands = table.alignments.map((alignment, index) => ({
    index,
    alignment,
    widths: demandedWidths(table, index, available, measure),
  }));
  const groups = total(demands, CUT) > available ? divide(demands, available) : [demands];
  return groups.map((group) => share(group, available));
}

/** From bearable to ample: words are cut, only paths and the like are, words are whole, nothing wraps, the page is filled. */
type Widths = [number, number, number, number, number];
const STEPS = [0, 1, 2, 3, 4] as const;
const [CUT, ORDINARY, , UNWRAPPED, FILLED] = STEPS;
type Step = (typeof STEPS)[number];
type Demand = Omit<Column, 'width'> & { widths: Widths };

function demandedWidths(table: BlockOf<'table'>, index: number, available: number, measure: MeasureCell): Widths {
  let word = available / MOST_COLUMNS;
  let whole = word;
  table.rows.forEach((row, rowIndex) => {
    const size = measure(row[index] ?? [], rowIndex === 0);
    // Chinese and Japanese may break anywhere, but a short label should not.
    const unbroken = size.whole + 2 * CELL_PADDING < NARROWEST ? size.whole : size.word;
    word = Math.max(word, unbroken + 2 * CELL_PADDING + 1);
    whole = Math.max(whole, size.whole + 2 * CELL_PADDING + 1);
  });
  // One huge cell must not starve the other columns.
  word = Math.min(word, available * 0.6);
  whole = Math.min(whole, available * 1.5);
  const ordinary = Math.min(word, LONGEST_ORDINARY_WORD);
  return [Math.min(ordinary, NARROWEST + word / 8), ordinary, word, whole, whole * MOST_COLUMNS];
}

/** A short first column names the rows, so each group opens with it. */
function divide(demands: Demand[], available: number): Demand[][] {
  const names = demands.slice(0, 1).filter(({ widths }) => widths[UNWRAPPED] <= available / 3);
  const groups: Demand[][] = [];
  for (const demand of demands.slice(names.length)) {
    const group = groups.at(-1);
    if (group && total([...group, demand], ORDINARY) <= available) group.push(demand);
    else groups.push([...names, demand]);
  }
  return groups;
}

function share(group: Demand[], available: number): Column[] {
  const from = STEPS.findLast((step) => step < FILLED && total(group, step) <= available) ?? CUT;
  const to = STEPS[from + 1] ?? FILLED;
  const part = (available - total(group, from)) / (total(group, to) - total(group, from));
  return group.map(({ widths, ...column }) => ({
    ...column,
    width: widths[from] + (widths[to] - widths[from]) * part,
  }));
}

function total(group: Demand[], step: Step): number {
  return group.reduce((sum, { widths }) => sum + widths[step], 0);
}
