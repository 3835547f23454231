import { createHash } from 'node:crypto';
import { wordsOf } from '../../shared/format-values';

export const IMAGE_EXTENSIONS = ['png', 'jpg', 'gif', 'webp'];

const MAX_SLUG_CHARS = 60;
/** A name may take 255 bytes, and a character four. */
const MAX_UNICODE_SLUG_CHARS = 48;
const TRANSCRIPT_NAME = /^(?:\d{4}-\d\d-\d\d|unknown)--.+\.md$/;

/** `<created>--<slug>--<start of id>.md`. `isShared` tells apart two sessions that would have the same name. */
export function transcriptName(id: string, created: string, maskedTitle: string, isShared = false): string {
  return `${created}--${slugOf(maskedTitle)}${isShared ? `-${shortHash(id)}` : ''}--${shortId(id)}.md`;
}

/** Without an `id`, whether the name could be any session's. */
export function isTranscriptName(name: string, id?: string): boolean {
  return TRANSCRIPT_NAME.test(name) && (id === undefined || name.endsWith(`--${shortId(id)}.md`));
}

/** Names that macOS or Windows would take for the same file have the same key. */
export function nameKey(name: string): string {
  return name.normalize().toLowerCase();
}

/** An id is a log's file name, which could be anything. */
export function shortId(id: string): string {
  const start = id.slice(0, 8);
  return /^[\w-]+$/.test(start) ? start : shortHash(id);
}

export function shortHash(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 8);
}

/** The same slug as cctx's wherever that has one; a title with no ASCII letter or digit keeps its own script. */
function slugOf(title: string): string {
  const lower = title.toLowerCase();
  const ascii = lower.match(/[a-z0-9]+/g);
  const words = ascii ?? wordsOf(lower) ?? ['untitled'];
  const slug = words.join('-');
  const cut = ascii ? slug.slice(0, MAX_SLUG_CHARS) : Array.from(slug).slice(0, MAX_UNICODE_SLUG_CHARS).join('');
  return cut.replace(/-$/, '');
}
