import { expect, test } from 'vitest';
import { formatCompact } from '../../src/shared/format-values';
import { formatSizeLine, measureText } from '../../src/shared/token-estimate';

test.for([
  [0, '0'],
  [850, '850'],
  [999, '999'],
  [1000, '1k'],
  [1049, '1k'],
  [1050, '1.1k'],
  [7100, '7.1k'],
  [9949, '9.9k'],
  [9950, '10k'],
  [32_400, '32k'],
  [999_499, '999k'],
  [999_500, '1M'],
  [1_250_000, '1.3M'],
  [999_500_000, '1B'],
] as const)('%i is written %s', ([count, text]) => {
  expect(formatCompact(count)).toBe(text);
});

test('the size line has exact words, and tokens that are characters divided by four', () => {
  expect(measureText(' one\ttwo\n\nthree ')).toEqual({ words: 3, chars: 16, tokens: 4 });
  expect(formatSizeLine({ words: 1234, chars: 32_000, tokens: 7100 })).toBe('1,234 words · 32k chars · ~7.1k tokens');
});
