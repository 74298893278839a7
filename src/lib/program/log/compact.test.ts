import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compactLog, expandLog } from './compact';

test('a run of moves becomes a run of equal steps', () => {
  const { head } = compactLog({ head: '{"moves": [[48, 72], [49, 71], [50, 70], [7]]}' });
  expect(head).toEqual(['{"moves":#}', { moves: '[[48,72],[1,-1],[1,-1],[7]]' }]);
});

test('any log comes back as it was', () => {
  const lookalike = fc.constantFrom('"line":#', '"line":3', '[1,2]', '[-0,1]', '#');
  const value = fc.oneof(
    fc.integer(),
    fc.array(fc.array(fc.integer(), { maxLength: 3 })),
    lookalike,
    fc.string(),
  );
  const head = fc.array(
    fc.dictionary(fc.constantFrom('line', 'span', 'constructor', 'a b'), value),
  );
  const log = fc.record(
    {
      head: head.map((sites) => JSON.stringify({ sites })),
      keys: fc.int32Array(),
      values: fc.float64Array(),
      kinds: fc.uint8Array(),
      output: fc.string(),
    },
    { noNullPrototype: true },
  );
  fc.assert(fc.property(log, (one) => void expect(expandLog(compactLog(one))).toEqual(one)));
});

test('a pair that a step cannot hold is refused', () => {
  const head = JSON.stringify([
    [1, 1],
    [2 ** 60, 1],
    [1, 1],
  ]);
  expect(() => compactLog({ head })).toThrow(/too large/);
});
