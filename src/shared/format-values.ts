const twoDigits = (value: number) => String(value).padStart(2, '0');

/** `2026-03-20`, in local time. */
export function formatLocalDate(time: number): string {
  const date = new Date(time);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** `2026-03-20 14:05`, in local time. */
export function formatLocalDateTime(time: number): string {
  const date = new Date(time);
  return `${formatLocalDate(time)} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

/** `1,234`. Not `toLocaleString`, whose first call costs more than a whole `list`. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 word`, `1,234 words`. */
export function pluralize(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** `850`, `7.1k`, `32k`, `1.2M`: one decimal below ten of a unit, none above. */
export function formatCompact(count: number): string {
  if (count < 1000) return String(Math.round(count));
  const [unit, suffix] = count < 999_500 ? [1e3, 'k'] : count < 999_500_000 ? [1e6, 'M'] : [1e9, 'B'];
  const scaled = count / unit;
  return `${scaled < 10 ? Math.round((count * 10) / unit) / 10 : Math.round(scaled)}${suffix}`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  if (bytes < 999_500) return `${Math.round(bytes / 1e3)} KB`;
  return bytes < 999_950_000 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(2)} GB`;
}

/** Keeps four decimals for the fractions of a cent that short sessions cost. */
export function formatCost(usd: number): string {
  return `$${usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2)}`;
}

export function oneLine(text: string): string {
  // Matching only what changes is several times faster than matching every space.
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

/** Runs of letters and digits in any script, which are safe in a file name on every platform. Null without any. */
export function wordsOf(text: string): string[] | null {
  return text.normalize().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
}

/** Shortens to one line of at most `limit` characters. Redact first: a cut can split a secret. */
export function shorten(text: string, limit: number): string {
  const trimmed = text.trim();
  const line = oneLine(trimmed.slice(0, limit * 4));
  if (line.length <= limit && trimmed.length <= limit * 4) return line;
  const cut = line.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, '');
  const lastSpace = cut.lastIndexOf(' ');
  return `${lastSpace > limit * 0.6 ? cut.slice(0, lastSpace) : cut}…`;
}
