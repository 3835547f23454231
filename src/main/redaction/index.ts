import { cleanText } from '../../shared/clean-text';
import { findAssignedSecrets } from './assignments';
import { findAnnouncedSecrets } from './phrases';
import { findPrivateKeys } from './private-keys';
import type { Secret, SecretKind } from './secret';
import { findTokens } from './tokens';

export const MASK = '[REDACTED]';
const FINDERS = [findPrivateKeys, findTokens, findAssignedSecrets, findAnnouncedSecrets];
// oxlint-disable-next-line no-control-regex -- control characters are what it looks for
const TERMINAL_CODE = /[\0-\x08\x0e-\x1f\x7f-\x9f]/;

export interface MaskedKind {
  kind: SecretKind;
  count: number;
}

/** Masks secrets, and counts them. Use one for each document, and mask a text before cutting or wrapping it. */
export class Redactor {
  count = 0;
  private readonly counts = new Map<SecretKind, number>();

  readonly mask = (text: string): string => {
    // Colour codes can split a secret that a writer puts together again.
    for (const reading of TERMINAL_CODE.test(text) ? [cleanText(text), text] : [text]) {
      const secrets = FINDERS.flatMap((find) => find(reading));
      if (secrets.length > 0) return this.replace(reading, secrets);
    }
    return text;
  };

  /** What was masked so far, the commonest kind first. It never holds a value. */
  kinds(): MaskedKind[] {
    return [...this.counts].map(([kind, count]) => ({ kind, count })).sort((a, b) => b.count - a.count);
  }

  /** Findings that overlap are one secret. */
  private replace(text: string, secrets: Secret[]): string {
    let masked = '';
    let position = 0;
    for (const { kind, start, end } of secrets.sort((a, b) => a.start - b.start)) {
      if (start >= position) {
        masked += text.slice(position, start) + MASK;
        this.count++;
        this.counts.set(kind, (this.counts.get(kind) ?? 0) + 1);
      }
      position = Math.max(position, end);
    }
    return masked + text.slice(position);
  }
}
