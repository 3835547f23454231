import {
  BorderStyle,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  WidthType,
  type IParagraphPropertiesOptions,
  type Paragraph,
} from 'docx';
import { COLOURS } from '../document/design';
import type { BlockOf, Span } from '../document/model';
import { readsRightToLeft, textOf } from '../document/spans';
import { CELL_PADDING, planColumns, type MeasureCell } from '../document/table-columns';
import { fill, line, TABLE_TEXT_SIZE, twips } from './styles';
import { TextParagraph, type ParagraphFormat } from './text-paragraph';

/** Word has the fonts, so widths are estimates, and generous ones. */
const CHARACTER_WIDTH = TABLE_TEXT_SIZE * 0.58;
const SPARE_CHARACTERS = 2;
/** Word clips a row that may not break and is taller than a page. */
const LONGEST_UNBROKEN_CELL = 150;

const RULED = line(COLOURS.line, 4);
const OPEN = { style: BorderStyle.NONE };
const BORDERS = { top: RULED, bottom: RULED, insideHorizontal: RULED, left: OPEN, right: OPEN, insideVertical: OPEN };
const MARGINS = { top: twips(3), bottom: twips(3), left: twips(CELL_PADDING), right: twips(CELL_PADDING) };

/** One table, or several if the columns are too many for the page. */
export function buildTables(
  table: BlockOf<'table'>,
  indent: number,
  width: number,
  formatOf: (options: IParagraphPropertiesOptions) => ParagraphFormat,
): Table[] {
  return planColumns(table, width, estimateWidths).map((columns) => {
    const rows = table.rows.map((row, rowIndex) => {
      const isHeader = rowIndex === 0;
      const style = isHeader ? 'TableHeading' : 'TableText';
      const children = columns.map(({ index, alignment }) => {
        const spans = row[index] ?? [];
        const side = table.isRightToLeft && alignment === 'left' ? 'right' : alignment;
        const isRightToLeft = readsRightToLeft(spans);
        // A right-to-left paragraph starts at the right by itself.
        const aligned = (!isRightToLeft || side === 'center') && { alignment: side };
        const format = formatOf({ style, ...aligned, ...(isRightToLeft && { bidirectional: true }) });
        // A cell only passes its children on to be formatted, which any component can be.
        const paragraph = new TextParagraph(format, spans) as unknown as Paragraph;
        return new TableCell({ children: [paragraph], ...(isHeader && { shading: fill(COLOURS.panel) }) });
      });
      const isShort = columns.every(({ index }) => isShortCell(row[index] ?? []));
      return new TableRow({
        children,
        ...(isShort && { cantSplit: true }),
        ...(isShort && isHeader && { tableHeader: true }),
      });
    });
    return new Table({
      rows,
      ...(table.isRightToLeft && { visuallyRightToLeft: true }),
      layout: TableLayoutType.FIXED,
      width: { size: twips(width), type: WidthType.DXA },
      indent: { size: twips(indent), type: WidthType.DXA },
      columnWidths: columns.map((column) => twips(column.width)),
      borders: BORDERS,
      margins: MARGINS,
    });
  });
}

function isShortCell(spans: Span[]): boolean {
  const text = textOf(spans);
  return text.length <= LONGEST_UNBROKEN_CELL && !text.includes('\n');
}

const estimateWidths: MeasureCell = (cell) => {
  // A wide character takes the room of two, and a line may break after it.
  const text = textOf(cell).replace(/[\u2e80-\ud7ff]/g, 'w ');
  const word = text.split(/\s/).reduce((longest, { length }) => Math.max(longest, length), 0);
  return {
    word: (word + SPARE_CHARACTERS) * CHARACTER_WIDTH,
    whole: (text.length + SPARE_CHARACTERS) * CHARACTER_WIDTH,
  };
};
