/** Usual bugs: each is found and shrunk, and its first wrong cell is named if, and only if, there is one. */
import { expect, test } from 'vitest';
import { BUGS } from './testing/bugs';
import { compared } from './testing/compared';

/** By bug: its smallest input, then the first wrong cell's index, right value, value and line. */
const EXPECTED = {
  'frog: base case, no first jump': ['2|1 2', [1], 1, 0, 3],
  'fewestCoins: base case, 0 for unreached': ['1 1|1', [1], 1, 0, 8],
  'dice: base case, no empty way': ['1', [0], 1, 0, 3],
  'editDistance: base case, no top row': ['a|aa', [0, 1], 1, 0, 2],
  'paths: base case, a wall at the start': ['1 1|#', [0, 0], 0, 1, 7],
  'knapsack: loop order, upwards': ['1 2|1 1', [2], 1, 2, 6],
  'coinWays: loop order, sums outside': ['2 3|1 2', [3], 2, 3, 7],
  'piles: loop order, left ends rising': ['3|1 1 1', [0, 2], 5, 3, 6],
  'gridKnapsack: off by one, an exact fit': ['1 1|1 1', [1, 1], 1, 0, 10],
  'gridKnapsack: base case, no row carried down': [
    '3 2|1 1|2 1|1 1',
    [2, 1],
    1,
    0,
    expect.any(Number),
  ],
  'dice: off by one, five faces': ['6', [6], 32, 31, 5],
  'rising: off by one, equal values': ['2|1 1', [1], 1, 2, 7],
  'frog: off by one, the last stone': ['3|1 1 2', [2], 1, 0, 3],
  'piles: off by one, the last pile': ['2|1 1', [0, 1], 2, 1, 6],
  'gridKnapsack: overflow, int cells': [
    /^3 3(\|1 \d+){3}$/,
    [3, 3],
    2 ** 31,
    expect.any(Number),
    11,
  ],
  'robber: overflow, int cells': [/^1\|5\|\d+ 1 \d+ 1 \d+$/, [6], 2 ** 31, expect.any(Number), 11],
  'dice: missing modulus': ['32', [32], 721441089, 1721441096, 5],
  'coinWays: missing modulus': [
    /^\d \d+\|/,
    [expect.any(Number)],
    expect.any(Number),
    expect.any(Number),
    7,
  ],
  'rising: greedy, the last cell': ['4|1 2 1 3', [3], 3, 2, 7],
  'party: greedy, every child comes': [
    /^4\|[12 ]+(\|\d \d){3}$/,
    [expect.any(Number), 0],
    expect.any(Number),
    expect.any(Number),
    16,
  ],
  'fewestCoins: greedy, largest first': ['2 4|2 3'],
  'robber: state left from the last case': ['2|1|2|1|1', [2], 1, 2, 11],
  'rising: the wrong cell printed': ['3|1 2 1'],
};

const SLOW = { timeout: 120_000 };

test.each(BUGS)('$name', SLOW, async (bug) => {
  const [input, index, expected, got, line] = EXPECTED[bug.name];
  const { failure, cell } = await compared(bug);
  const found = failure.input.trimEnd().replaceAll('\n', '|');
  expect([failure.kind, found]).toEqual([
    'wrong',
    input instanceof RegExp ? expect.stringMatching(input) : input,
  ]);
  expect(cell).toEqual(index ? { table: 'dp', index, expected, got, line } : null);
});

const withOthers = BUGS.flatMap((bug) =>
  Object.entries(bug.others).map(([other, right]) => ({ ...bug, other, right })),
);

test.each(withOthers)('$name has no first cell against $other', SLOW, async (bug) => {
  const { failure, cell, smallest, larger } = await compared(bug);
  expect([failure.kind, cell, larger]).toEqual(['wrong', null, undefined]);
  expect(smallest.mine.run.output).toBe(failure.got);
});
