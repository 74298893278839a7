import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range, sum } from '../../base/numbers';
import { fillTable } from './bottom-up';
import { TableSteps } from './steps';
import { solveTopDown } from './top-down';

const table = (rule, axes, define) => ({
  name: 'D',
  rule,
  axes: Object.entries(axes).map(([key, axis]) => ({
    key,
    ...(axis.last === undefined ? { last: axis } : axis),
  })),
  define,
});
const stepsOf = (recurrence) => new TableSteps(recurrence, fillTable(recurrence, true));
const some = (least, most, length) =>
  fc.array(fc.integer({ min: least, max: most }), { minLength: length, maxLength: length });

/** Bottom-up, top-down and in fractions. */
function expectAnswer(recurrence, answer) {
  const { values, exact } = fillTable(recurrence, true);
  expect([values.at(-1), solveTopDown(recurrence).values.at(-1)]).toEqual([answer, answer]);
  expect(exact.at(-1)).toBe(Number.isFinite(answer) ? `${answer}` : '∞');
}

const knapsack = (weights, values, room) =>
  table('max', { i: weights.length, w: room }, (cell, i, w) => {
    if (i === 0) return cell.is(0);
    cell.term('leave', true, 0, cell.at(i - 1, w));
    cell.term('take', w >= weights[i - 1], values[i - 1], cell.at(i - 1, w - weights[i - 1]));
  });

describe('agrees with brute force', () => {
  test('on a maximum over two axes, and its winners spell out a best choice', () => {
    fc.assert(
      fc.property(some(1, 6, 5), some(0, 9, 5), fc.nat(14), (weights, values, room) => {
        const total = (all, set) => sum(all.filter((_, item) => set & (1 << item)));
        const fitting = range(0, 31).filter((set) => total(weights, set) <= room);
        const best = Math.max(...fitting.map((set) => total(values, set)));
        expectAnswer(knapsack(weights, values, room), best);
        const path = [...stepsOf(knapsack(weights, values, room)).pathTo({ i: 5, w: room })];
        const taken = sum(
          path.map(({ cell, term }) => (term.name === 'take' ? 1 << (cell.i - 1) : 0)),
        );
        expect([fitting.includes(taken), total(values, taken)]).toEqual([true, best]);
      }),
    );
  });

  test('on a minimum over one axis, with cells that cannot be reached', () => {
    fc.assert(
      fc.property(some(2, 7, 2), fc.nat(20), (coins, amount) => {
        const fewest = (left) =>
          left <= 0
            ? left
              ? Infinity
              : 0
            : 1 + Math.min(...coins.map((coin) => fewest(left - coin)));
        const change = table('min', { n: amount }, (cell, n) => {
          if (n === 0) return cell.is(0);
          for (const coin of coins) cell.term('coin', coin <= n, 1, cell.at(n - coin));
        });
        expectAnswer(change, fewest(amount));
      }),
    );
  });

  test('on three axes, with terms that read two cells', () => {
    fc.assert(
      fc.property(some(1, 20, 16), (costs) => {
        const cost = (from, to) => costs[4 * from + to];
        const walk = (from, left) =>
          Math.min(
            cost(from, 0),
            ...left.map(
              (next) =>
                cost(from, next) +
                walk(
                  next,
                  left.filter((one) => one !== next),
                ),
            ),
          );
        const paths = table(
          'min',
          { k: 4, i: 3, j: { last: 3, isFalling: true } },
          (cell, k, i, j) => {
            if (k === 0) return cell.is(cost(i, j));
            cell.term('avoid', true, 0, cell.at(k - 1, i, j));
            cell.term(
              'pass',
              true,
              0,
              cell.all(cell.at(k - 1, i, k - 1), cell.at(k - 1, k - 1, j)),
            );
          },
        );
        expectAnswer(paths, walk(3, [1, 2]));
      }),
    );
  });
});

describe('a cell that reads itself', () => {
  /** Rolls of a die until every face has come up. `n` faces are still missing. */
  const collecting = table('sum', { n: 6 }, (cell, n) => {
    if (n === 0) return cell.is(0);
    cell.term('new', true, 1, cell.at(n - 1), n, 6);
    cell.term('seen', n < 6, 1, cell.at(n), 6 - n, 6);
  });

  test('is solved for in a sum', () => {
    expect(fillTable(collecting, true).exact.at(-1)).toBe('147/10');
    expect(solveTopDown(collecting).values.at(-1)).toBeCloseTo(14.7, 12);
  });

  test('never wins a minimum by standing still', () => {
    const steps = stepsOf(
      table('min', { n: 1 }, (cell, n) => {
        if (n === 0) return cell.is(0);
        cell.term('wait', true, 0, cell.at(n));
        cell.term('pay', true, 5, cell.at(n - 1));
        cell.term('gamble', true, 3, cell.at(n), 1, 2);
      }),
    );
    expect(steps.frameAt(steps.last).event).toMatchObject({ value: 3, exact: '3', winner: 3 });
  });
});

test('each step has a name that leads back to it, however many terms its cell has', () => {
  const steps = stepsOf(
    table(
      'sum',
      { i: { first: -2, last: 4, step: 2, isFalling: true }, j: { last: (i) => i + 2 } },
      (cell, _, j) => {
        for (const before of range(0, j - 1)) cell.term('earlier', true, 1, cell.at(_, before));
      },
    ),
  );
  const { timeline } = steps;
  const names = range(1, timeline.last - 1).map(timeline.nameOf);
  expect(names.slice(0, 5)).toEqual(['cell-4-0', 'open-4-1', 'p1-4-1', 'cell-4-1', 'open-4-2']);
  expect(names.map(timeline.stepOf)).toEqual(range(1, timeline.last - 1));
  expect(['p2-4-1', 'cell-3-0', 'cell-0-3', 'cell-4'].map(timeline.stepOf)).toEqual(
    Array(4).fill(undefined),
  );
});

test.each([
  [-1, 'D[0] reads D[-1], which is outside the table'],
  [1, 'D[0] reads D[1], which is not filled yet'],
])('a read at %i from its cell is named', (offset, message) => {
  const recurrence = table('sum', { n: 3 }, (cell, n) =>
    cell.term('next', true, 1, cell.at(n + offset)),
  );
  expect(() => fillTable(recurrence)).toThrow(message);
});
