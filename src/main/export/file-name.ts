import type { ExportScope } from '../../shared/channels/exports';
import { EXPORT_FORMATS, type ExportFormat } from '../../shared/export-formats';
import { formatLocalDate, wordsOf } from '../../shared/format-values';
import type { StoredSession } from '../db/queries-sessions';
import { Redactor } from '../redaction';

/** Leaves room for the rest within 255 bytes, at four bytes a character. */
const MAX_NAME_CHARS = 48;

/** `<session-name>-<date>.<extension>`. One message does not take the name of its whole session. */
export function suggestFileName(
  session: StoredSession,
  { format, redact, scope }: { format: ExportFormat; redact: boolean; scope?: ExportScope },
  suffix = '',
): string {
  const title = redact ? new Redactor().mask(session.fullTitle) : session.title;
  const words = wordsOf(title) ?? ['session'];
  const name = Array.from(words.join('-')).slice(0, MAX_NAME_CHARS).join('').replace(/-$/, '');
  const part = scope?.type === 'messages' ? `-message-${scope.from + 1}` : '';
  return `${name}-${formatLocalDate(session.startedAt)}${part}${suffix}.${EXPORT_FORMATS[format].extension}`;
}
