import { describe, expect, test } from 'vitest';
import { Analysis } from '$lib/engines/game/game';
import { range } from '$lib/base/numbers';
import { seeded } from '$lib/base/random';
import { movesFrom, stringsUpTo, valueOf, winningMovesOf } from '../testing/oracle';
import { coinsOf } from './coins';
import { groupsIn, grundyOf, ROOT, solveForest } from './forest';
import { bestMove, sideBySide } from '$lib/engines/game/match';
import { randomString } from './generate';
import { NIM } from './piles';
import { positionsFrom } from './positions';
import { grundyRow, periodOf, takingGame } from './subtraction';
import { sumGrid } from './sum-grid';
import { winningPairs } from './targets';
import { boardOf, BRACKET_GAME } from '../play/tracer';

describe('on every string up to 10 pairs', () => {
  const strings = stringsUpTo(10);

  test('the value is the mex over all legal moves', () => {
    expect(strings).toHaveLength(23_714);
    expect(strings.filter((text) => grundyOf(text) !== valueOf(text))).toEqual([]);
  });

  test('one pass finds the winning moves that trying every move finds', () => {
    const found = (text) => {
      const forest = solveForest(text);
      return Array.from(winningPairs(forest), (pair) => forest.open[pair] + 1);
    };
    expect(strings.filter((text) => `${found(text)}` !== `${winningMovesOf(text)}`)).toEqual([]);
  });

  test('the one-pass solver agrees with the game engine, which takes the groups apart', () => {
    const groupsOf = (text) => {
      const forest = solveForest(text);
      return groupsIn(forest, ROOT).map((pair) =>
        text.slice(forest.open[pair], forest.close[pair] + 1),
      );
    };
    const engine = new Analysis({
      moves: (group) => movesFrom(group).map(({ left }) => groupsOf(left)),
    });
    expect(strings.filter((text) => grundyOf(text) !== engine.valueOf(...groupsOf(text)))).toEqual(
      [],
    );
  });

  test('the value is odd exactly when the number of pairs is', () => {
    expect(strings.filter((text) => valueOf(text) % 2 !== (text.length / 2) % 2)).toEqual([]);
  });
});

test('the perfect opponent wins every won string up to 8 pairs, against every reply', () => {
  const proven = new Set();
  const wins = (text) => {
    if (proven.has(text)) return true;
    if (!text) return false;
    const move = Number(bestMove(BRACKET_GAME, boardOf(text)));
    const { left } = movesFrom(text).find(({ at }) => at === move);
    return movesFrom(left).every((reply) => wins(reply.left)) && !!proven.add(text);
  };
  const won = stringsUpTo(8).filter((text) => valueOf(text) > 0);
  expect(won.length).toBeGreaterThan(1700);
  expect(won.filter((text) => !wins(text))).toEqual([]);
});

test('the graph of positions has the oracle’s values', () => {
  for (const { text, value } of stringsUpTo(6).flatMap(positionsFrom)) {
    expect(value, text).toBe(valueOf(text));
  }
});

test('a pile’s coins are distinct pairs of its own group', () => {
  for (const inside of stringsUpTo(7)) {
    const coins = coinsOf(solveForest(`(${inside})`), 0);
    expect(new Set(coins).size).toBe(valueOf(`(${inside})`));
  }
});

test.each([
  ['Nim', NIM, range(1, 7)],
  ['take 3, 4 or 5', sideBySide(takingGame([3, 4, 5])), [3, 4, 5]],
])('%s is worth 0 exactly when a search finds no win', (_, rules, takes) => {
  const known = new Map();
  const canWin = (piles) => {
    const leavesALoss = (size, pile) =>
      takes.some((take) => take <= size && !canWin(piles.with(pile, size - take)));
    if (!known.has(`${piles}`)) known.set(`${piles}`, piles.some(leavesALoss));
    return known.get(`${piles}`);
  };
  for (const piles of range(0, 511).map((code) => [code & 7, (code >> 3) & 7, code >> 6])) {
    expect(rules.value(piles) > 0).toBe(canWin(piles));
  }
});

test('mex alone fills the grid of two piles with xor', () => {
  expect(sumGrid(9, 9)).toEqual(range(0, 9).map((row) => range(0, 9).map((other) => row ^ other)));
});

test('a subtraction game repeats with the period found', () => {
  expect(grundyRow([3, 4, 5], 7)).toEqual([0, 0, 0, 1, 1, 1, 2, 2]);
  expect(periodOf([3, 4, 5])).toEqual({ start: 0, length: 8 });
  const { start, length } = periodOf([2, 4, 7]);
  const row = grundyRow([2, 4, 7], 200);
  expect(row.slice(start, -length)).toEqual(row.slice(start + length));
});

test('random strings are balanced, and all of them come up', () => {
  const random = seeded(1);
  const drawn = new Set(range(1, 500).map(() => randomString(4, random)));
  expect([...drawn].sort()).toEqual(
    stringsUpTo(4)
      .filter(({ length }) => length === 8)
      .sort(),
  );
});
