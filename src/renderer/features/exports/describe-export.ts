import { pluralize } from '../../../shared/format-values';
import { formatApproxTokens, type TextSize } from '../../../shared/token-estimate';

/** `Copied as Markdown · ~7.1k tokens · 2 secrets masked` */
export function describeExport(headline: string, outcome: { size: TextSize | null; maskedSecrets: number }): string {
  const parts = [headline];
  if (outcome.size) parts.push(`${formatApproxTokens(outcome.size.tokens)} tokens`);
  if (outcome.maskedSecrets > 0) parts.push(`${pluralize(outcome.maskedSecrets, 'secret')} masked`);
  return parts.join(' · ');
}
