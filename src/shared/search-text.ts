/** Scripts that put no spaces between words, or join particles to them. Each character is indexed as a word. */
const UNSPACED =
  /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff66-\uff9f]|[\ud840-\ud888][\udc00-\udfff]/g;
const PIECE_CHARS = 65_536;
const PIECE = new RegExp(`[^]{1,${PIECE_CHARS}}`, 'gu');

/** Prepares text for the search index, and a query for matching it. */
export function toIndexText(text: string): string {
  const space = (piece: string) => piece.replace(UNSPACED, ' $& ');
  // One replacement holds all its matches in memory at once, so a long text goes in pieces.
  return text.length > PIECE_CHARS ? text.replace(PIECE, space) : space(text);
}

/** Makes text match itself in a regular expression. */
export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
