import { markFencedLines } from './fences';

const TOOL_CALL_LINE = /^ {0,3}▸ (?:[A-Z][\w.-]*|mcp__[\w.-]+): /;
const TOOL_RESULT_LINE = /^ {0,3}← /;

/** Removes tool marker lines from Claude's text, and the blank runs that they leave behind. */
export function stripToolLinesFenceAware(text: string): string {
  return splitToolLines(text).prose;
}

/**
 * Parts Claude's prose from `▸ Tool: ...` lines and the `← ...` lines that follow them.
 * Fenced code is left alone, and so is a `←` line that follows no call.
 */
export function splitToolLines(text: string): { prose: string; toolLines: string[] } {
  if (!text.includes('▸')) return { prose: text, toolLines: [] };
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const isFenced = markFencedLines(text, lines.length);

  const kept: string[] = [];
  const toolLines: string[] = [];
  let isAfterMarker = false;
  lines.forEach((line, index) => {
    if (!isFenced[index] && (TOOL_CALL_LINE.test(line) || (isAfterMarker && TOOL_RESULT_LINE.test(line)))) {
      toolLines.push(line.trim());
      isAfterMarker = true;
    } else if (line.trim() !== '') {
      kept.push(line);
      isAfterMarker = false;
    } else if (!isAfterMarker || kept.at(-1)?.trim()) {
      kept.push(line);
    }
  });
  return { prose: toolLines.length > 0 ? kept.join('').trimEnd() : text, toolLines };
}
