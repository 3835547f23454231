import { COLOURS } from '../document/design';
import type { BlockOf, Span } from '../document/model';
import { CELL_PADDING, planColumns, type Column } from '../document/table-columns';
import type { Band, PlacedLine, Row } from './pages';
import { CELL, HEADER_CELL } from './text-styles';
import type { Line, Typesetter } from './typesetter';

const VERTICAL_PADDING = 4;
const RULE_THICKNESS = 0.5;
const GAP_BETWEEN_GROUPS = 10;
/** A taller table row is cut into pieces of this many lines, between which a page may end. */
const LINES_IN_PIECE = 10;

interface Area {
  x: number;
  width: number;
  bands: Band[];
}

export function* tableRows(table: BlockOf<'table'>, area: Area, typesetter: Typesetter): Generator<Row> {
  const measure = (cell: Span[], isHeader: boolean) => typesetter.measureCell(cell, isHeader ? HEADER_CELL : CELL);
  for (const [groupIndex, group] of planColumns(table, area.width, measure).entries()) {
    const columns = table.isRightToLeft ? mirror(group) : group;
    if (groupIndex > 0) yield { kind: 'gap', height: GAP_BETWEEN_GROUPS, bands: area.bands };
    let header: Row | undefined;
    for (const [rowIndex, cells] of table.rows.entries()) {
      const isHeader = rowIndex === 0;
      const lines = columns.map(({ index, width }) =>
        typesetter.set(cells[index] ?? [], isHeader ? HEADER_CELL : CELL, width - 2 * CELL_PADDING),
      );
      const pieces = cutIntoPieces(lines, columns, area, isHeader);
      for (const piece of pieces) yield { ...piece, header, keepsWithNext: isHeader && table.rows.length > 1 };
      if (isHeader && pieces.length === 1) header = pieces[0];
    }
  }
}

function mirror(columns: Column[]): Column[] {
  return columns
    .map((column): Column => (column.alignment === 'left' ? { ...column, alignment: 'right' } : column))
    .toReversed();
}

function cutIntoPieces(cells: Line[][], columns: Column[], { x, width, bands }: Area, isHeader: boolean): Row[] {
  const lineCount = Math.max(...cells.map(({ length }) => length));
  const pieces: Row[] = [];
  for (let start = 0; start < lineCount; start += LINES_IN_PIECE) {
    const end = Math.min(start + LINES_IN_PIECE, lineCount);
    const top = start === 0 ? VERTICAL_PADDING : 0;
    const height = top + (end - start) * CELL.leading + (end === lineCount ? VERTICAL_PADDING : 0);
    const texts: PlacedLine[] = [];
    let left = x;
    columns.forEach((column, index) => {
      cells[index]?.slice(start, end).forEach((line, lineIndex) => {
        texts.push({ line, x: left + offsetIn(column, line), y: top + lineIndex * CELL.leading });
      });
      left += column.width;
    });
    const shade = { x, y: 0, width, height, colour: COLOURS.panel };
    const rule = { x, y: height - RULE_THICKNESS, width, height: RULE_THICKNESS, colour: COLOURS.line };
    const fills = [...(isHeader ? [shade] : []), ...(end === lineCount ? [rule] : [])];
    pieces.push({ kind: 'content', height, bands, texts, fills });
  }
  return pieces;
}

function offsetIn({ alignment, width }: Column, line: Line): number {
  if (alignment === 'center') return (width - line.width) / 2;
  return alignment === 'right' || line.isRightToLeft ? width - CELL_PADDING - line.width : CELL_PADDING;
}
