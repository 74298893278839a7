import { expect, test } from 'vitest';
import { decimal, grouped, listed } from './numbers';

test.each([
  [999, '999'],
  [2500, '2,500'],
  [-1234567, '-1,234,567'],
  [-0, '0'],
  [0.5, '0.5'],
  [0.0625, '0.0625'],
  [Number.MAX_SAFE_INTEGER, '9,007,199,254,740,991'],
])('%d is grouped as %s', (value, text) => expect(grouped(value)).toBe(text));

test('a list has no comma before its last item', () => {
  expect([[], [1], [1, 2], [1, 2, 3]].map((items) => listed(items))).toEqual([
    '',
    '1',
    '1 and 2',
    '1, 2 and 3',
  ]);
  expect(listed(['a', 'b', 'c'], 'or')).toBe('a, b or c');
});

test.each([
  [2 / 3, 2, '0.67'],
  [1.005, 2, '1.01'],
  [14.715, 2, '14.72'],
  [41.4675, 3, '41.468'],
  [-2.675, 2, '-2.68'],
  [1.00499, 2, '1'],
])('%d is rounded to %i places as on paper: %s', (value, places, text) => {
  expect(decimal(value, places)).toBe(text);
});
