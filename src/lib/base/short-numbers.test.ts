import { expect, test } from 'vitest';
import { shortenedValue } from './short-numbers';

test.each([
  ['900000000', '900000000'],
  ['1000000000', '1e9'],
  ['1000000007', '10…00007'],
  ['-1294967296', '-1.295e9'],
  ['a long text', 'a long t…'],
])('%s is shown in nine characters as %s', (text, shown) => {
  expect(shortenedValue(text, 9)).toBe(shown);
});
