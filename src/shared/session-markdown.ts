import { closeOpenFence } from './fences';
import { formatCost, formatCount, formatLocalDateTime, oneLine } from './format-values';
import { baseName } from './model/session';
import type { ImagePart, SessionFacts, Transcript, TurnPart } from './transcript';

export const SPEAKER_NAMES = { you: 'You', claude: 'Claude' } as const;
export const SUMMARY_HEADING = 'Summary of earlier conversation';
export const FOOTER_TEXT = 'Exported from Omniscio';

/** Gives the address at which an image was saved, or null where a marker must stand in for it. */
export type ImageLinker = (image: ImagePart) => string | null;

/** The one assembler. Clipboard, file, size line and toast all use its text, so they cannot disagree. */
export function buildSessionMarkdown(transcript: Transcript, linkImage?: ImageLinker): string {
  const { facts, summary, turns } = transcript;
  const blocks = [
    `# ${escapeInline(oneLine(facts.title))}`,
    describeFacts(facts)
      .map(([label, value]) => `- **${label}:** ${escapeInline(value)}`)
      .join('\n'),
    '## Conversation',
  ];
  if (summary !== null) blocks.push(`### ${SUMMARY_HEADING}`, closeOpenFence(summary));
  for (const turn of turns) {
    blocks.push(`### ${SPEAKER_NAMES[turn.speaker]}`, buildPartsMarkdown(turn.parts, linkImage));
  }
  blocks.push('---', `*${FOOTER_TEXT}*\n`);
  return blocks.join('\n\n');
}

export function buildPartsMarkdown(parts: TurnPart[], linkImage?: ImageLinker): string {
  return parts
    .map((part) => {
      if (part.type !== 'image') return closeOpenFence(part.text);
      const link = linkImage?.(part);
      return link ? `![${part.label}](${link})` : `*[${part.label}]*`;
    })
    .join('\n\n');
}

/** The label and value of each known fact, for the head of every format. */
export function describeFacts(facts: SessionFacts): [label: string, value: string][] {
  const { tokens, costUsd } = facts;
  const rows: [string, string | null][] = [
    ['Project', oneLine(baseName(facts.projectPath))],
    ['Started', formatLocalDateTime(facts.startedAt)],
    ['Status', facts.status],
    ['Cost', costUsd === null ? null : formatCost(costUsd)],
    ['Turns', formatCount(facts.turnCount)],
    [
      'Token usage',
      tokens &&
        [
          `${formatCount(tokens.input)} input`,
          `${formatCount(tokens.output)} output`,
          ...(tokens.cacheRead ? [`${formatCount(tokens.cacheRead)} cache read`] : []),
          ...(tokens.cacheWrite ? [`${formatCount(tokens.cacheWrite)} cache write`] : []),
        ].join(' · '),
    ],
  ];
  return rows.filter((row): row is [string, string] => Boolean(row[1]));
}

/** Keeps a title or a name from being read as markup. An underscore inside a word is already safe. */
export function escapeInline(text: string): string {
  return text.replace(/[\\`*[\]<]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&');
}
