import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromPairDifferences, toPairDifferences } from './pair-differences';

test('a run of moves becomes a run of equal differences', () => {
  expect(toPairDifferences('[[48, 72], [49, 71], [50, 70], [7]]')).toBe(
    '[[48, 72], [1, -1], [1, -1], [7]]',
  );
});

test('any text comes back as it was', () => {
  const moves = fc
    .array(fc.array(fc.integer(), { maxLength: 3 }))
    .map((all) => JSON.stringify(all).replaceAll(',', ', '));
  const lookalikes = fc.constantFrom('[-0, 1]', '[01, 2]', '[1.5, 2]', '"d[1, 2]"');
  fc.assert(
    fc.property(fc.array(fc.oneof(moves, lookalikes, fc.string())), (parts) => {
      const text = parts.join('');
      expect(fromPairDifferences(toPairDifferences(text))).toBe(text);
    }),
  );
});
