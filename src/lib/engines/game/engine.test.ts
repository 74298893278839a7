import { expect, test } from 'vitest';
import { range } from '../../base/numbers';
import { Analysis, asOnePosition } from './game';
import { bestMove, sideBySide } from './match';

const kayles = {
  *moves(row) {
    for (const take of [1, 2])
      for (let left = 0; left <= row - take; left += 1) yield [left, row - take - left];
  },
};

/** Whether the player to move wins, with the pins as the bits of a number. */
const known = new Map();
function canWin(pins) {
  const knocks = range(0, 11).flatMap((at) => [1 << at, 3 << at]);
  if (!known.has(pins))
    known.set(
      pins,
      knocks.some((down) => (pins & down) === down && !canWin(pins ^ down)),
    );
  return known.get(pins);
}
const rowsOf = (pins) =>
  pins
    .toString(2)
    .split('0')
    .map(({ length }) => length);

test('Kayles is worth 0 exactly where a search finds no win', () => {
  const analysis = new Analysis(kayles);
  expect(
    range(0, 4095).filter((pins) => analysis.valueOf(...rowsOf(pins)) > 0 !== canWin(pins)),
  ).toEqual([]);
  // OEIS A002186.
  expect(range(0, 11).map((row) => analysis.valueOf(row))).toEqual([
    0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6,
  ]);
  expect(analysis.winningMoves(4)).toEqual([[1, 1]]);
});

test('parts played as one position have the xor of their values', () => {
  expect(new Analysis(asOnePosition(kayles)).valueOf([3, 2])).toBe(
    new Analysis(kayles).valueOf(3, 2),
  );
});

test('the opponent splits a row to leave a loss', () => {
  const rules = sideBySide(kayles);
  expect(rules.after([5], bestMove(rules, [5]))).toEqual([2, 2]);
});

test('a graph lists each position after all that it leads to, and each move once', () => {
  expect(new Analysis(kayles).graphFrom(3).map(({ position, moves }) => [position, moves])).toEqual(
    [
      [0, []],
      [1, [[0, 0]]],
      [
        2,
        [
          [0, 1],
          [0, 0],
        ],
      ],
      [
        3,
        [
          [0, 2],
          [1, 1],
          [0, 1],
        ],
      ],
    ],
  );
});

test('a long game needs no recursion, and an endless one is refused', () => {
  expect(new Analysis({ moves: (left) => (left ? [[left - 1]] : []) }).valueOf(50_001)).toBe(1);
  expect(() => new Analysis({ moves: (at) => [[(at + 1) % 3]] }).valueOf(0)).toThrow('for ever');
});
