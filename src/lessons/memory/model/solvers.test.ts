import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { solveTopDown } from '$lib/engines/table/top-down';
import { range, sum } from '$lib/base/numbers';
import { gamesFrom, pairings, play } from '../testing/oracle';
import { movesDistribution } from '../simulate/distribution';
import { cellCount, indexOf, outcomesOf, possibleFrom, recurrenceOf, stateAt } from './recurrence';
import { expectedMoves, solveTable, valueAt } from './solve-table';
import { allDeals, movesFor, playOutAll, playRounds, relabel } from './strategy';
import { wholeGameSolver } from '../choices/whole-game';

const statesUpTo = (cards) => range(0, cellCount(cards) - 1).map(stateAt);

describe('the table', () => {
  test('holds the mean of every deal played out, in every state up to 12 cards', () => {
    const table = solveTable(12);
    for (const state of statesUpTo(12)) {
      const games = gamesFrom(state.cards, state.known);
      const mean = new Fraction(sum(games), games.length);
      expect(valueAt(table, state).exact).toBe(mean.toFraction());
      expect(valueAt(table, state).value).toBeCloseTo(mean.valueOf(), 12);
    }
  });

  test('gives the published answers', () => {
    expect(solveTable(8).exact.at(-1)).toBe('622/105');
    const [small, large] = expectedMoves([16, 2500]);
    expect(small).toBeCloseTo(12.392984792984793, 12);
    expect(large.toFixed(10)).toBe('2016.6207229778');
  });

  test('has fractions that agree with its decimals up to 200 cards, and none beyond', () => {
    const { values, exact } = solveTable(200);
    for (const [index, text] of exact.entries()) {
      const [top, bottom = 1n] = text.split('/').map(BigInt);
      expect(Number((top * 10n ** 12n) / bottom) / 1e12).toBeCloseTo(values[index], 9);
    }
    expect(solveTable(202).exact).toBeUndefined();
  });

  test('numbers its cells so that each reads only earlier ones, with chances that sum to 1', () => {
    for (const [index, state] of statesUpTo(40).entries()) {
      expect(indexOf(state)).toBe(index);
      const branches = possibleFrom(state);
      expect(branches.every(({ next }) => indexOf(next) < index)).toBe(true);
      if (index > 0) expect(sum(branches.map(({ chance }) => chance.value))).toBeCloseTo(1, 12);
    }
    expect(stateAt(cellCount(5000) - 1)).toEqual({ cards: 5000, known: 0 });
  });
});

test('the printed P4 hides up to 6 cards, and is wrong from 8', () => {
  const printed = (cards) => solveTable(cards, 'printed').exact.at(-1);
  expect([2, 4, 6, 8].map(printed)).toEqual(['1', '8/3', '13/3', '494/75']);
  expect(outcomesOf({ cards: 8, known: 2 }, 'printed')[3].chance.exact).toBe('2/5');
  expect(solveTable(8, 'printed').values.at(-1)).toBeCloseTo(494 / 75, 12);
  expect(solveTable(2500, 'printed').values.at(-1).toExponential(1)).toBe('2.7e+53');
});

test.each([2, 4, 6, 8, 10, 12])('the strategy plays %i cards as the oracle does', (cards) => {
  const deals = pairings(cards);
  const games = deals.map((deal) => play(deal));
  const byRounds = (deal) => sum([...playRounds(deal)].map(({ branch }) => (branch === 3 ? 2 : 1)));
  expect(deals.map((deal) => movesFor(deal))).toEqual(games);
  expect(deals.map(byRounds)).toEqual(games);
  expect([...allDeals(cards)].map(relabel).map(String).sort()).toEqual(deals.map(String).sort());

  const tally = range(0, cards).map((moves) => games.filter((one) => one === moves).length);
  expect(playOutAll(cards)).toEqual(tally);
  expect(movesDistribution(cards)).toEqual(
    tally.map((count) => expect.closeTo(count / deals.length, 12)),
  );
});

test('the strategy does not care which letters a deal uses', () => {
  expect(movesFor([25, 9, 20, 25, 9, 20])).toBe(play([...'ZJUZJU']));
});

test('best play over all legal choices equals D[T,K] in every state up to 30 cards', () => {
  const analyse = wholeGameSolver();
  const table = solveTable(30);
  for (const state of statesUpTo(30)) {
    const { cards, known } = state;
    const { best } = analyse({ unseen: cards / 2 - known, singles: known, pairs: 0 });
    expect(best.toFraction()).toBe(valueAt(table, state).exact);
  }
});

describe('the recursion', () => {
  test('reaches 2,500 cards, and agrees with the table on each cell that it needs', () => {
    const { values, stored, storedAt, cells } = solveTopDown(recurrenceOf(2500));
    const table = solveTable(2500).values;
    const isOff = (value, cell) =>
      storedAt[cell] < cells.length && Math.abs(value - table[cell]) > 1e-8;
    expect(values.findIndex(isOff)).toBe(-1);
    expect(stored).toBe(782_501);
  });

  test('counts the calls that a real recursion makes, with and without a memo', () => {
    const calls = (state, memo) => {
      if (memo?.has(indexOf(state))) return 1;
      memo?.add(indexOf(state));
      return 1 + sum(possibleFrom(state).map(({ next }) => calls(next, memo)));
    };
    const start = { cards: 14, known: 0 };
    expect(solveTopDown(recurrenceOf(14)).calls).toBe(calls(start, new Set()));
    expect(10 ** solveTopDown(recurrenceOf(14)).logCallsWithoutMemo).toBeCloseTo(calls(start), 5);
  });

  test.each([1, 2, 4])('reads outside the table without the guard of P%i', (branch) => {
    expect(solveTopDown(recurrenceOf(8, 'corrected', branch)).hasCrashed).toBe(true);
  });
});
