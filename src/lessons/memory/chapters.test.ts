import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumsIn } from '$lib/testing/sums';
import { eventsOf, traceOf } from '$lib/testing/traces';
import { range, sum } from '$lib/base/numbers';
import { play } from './testing/oracle';
import { pricesOf } from './choices/words';
import { narrateTable } from './table/words';
import { cellCount, keyOf, stateAt } from './model/recurrence';
import choices from './choices/tracer';
import deal from './deal/tracer';
import erratum from './erratum/tracer';
import growth from './growth/tracer';
import simulate from './simulate/tracer';
import table from './table/tracer';

test('choices prices each way to break a rule at T = 6, K = 1', () => {
  const prices = eventsOf(choices, 'T=6, K=1')
    .flatMap((event) => event.choices ?? [])
    .map(({ id, moves }) => [id, moves.exact]);
  expect(Object.fromEntries(prices)).toMatchObject({
    unknown: '58/15',
    look: '4',
    known: '13/3',
    revisit: '13/3',
  });
});

test('deal plays a typed deal as the oracle does', () => {
  expect(eventsOf(deal, 'a b c b d d a c').at(-1).moves).toBe(play([...'ABCBDDAC']));
});

test('erratum takes its verdict from all 105 deals', () => {
  expect(eventsOf(erratum, '8').at(-1)).toMatchObject({
    tally: [0, 0, 0, 0, 1, 20, 70, 14, 0],
    mean: { exact: '622/105' },
    corrected: { exact: '622/105' },
    printed: { exact: '494/75' },
  });
});

test('simulate plays the same games for the same seed, and follows the exact shares', () => {
  const run = (seed, games) => eventsOf(simulate, '52', { seed, games });
  expect(run(7, '1000')).toEqual(run(7, '1000'));
  expect(run(7, '1000')).not.toEqual(run(8, '1000'));
  const [theory, ...samples] = run(7, '100000');
  const { tally, mean, margin } = samples.at(-1);
  expect(sum(tally)).toBe(100_000);
  expect(Math.abs(mean - theory.expected)).toBeLessThan(2 * margin);
  expect(tally.map((games) => games / 1e5)).toEqual(
    theory.chances.map((chance) => expect.closeTo(chance, 2)),
  );
});

test('growth’s estimate is within 0.001 at 2,500 cards', () => {
  const { expected, estimate } = eventsOf(growth, '2500').at(-1);
  expect(estimate).toBeCloseTo(expected, 3);
});

test('a cell’s printed terms add up to its printed value, at any size and in either form', () => {
  const traces = [30, 200, 2500].map((cards) => traceOf(table, String(cards)));
  const numbers = fc.constantFrom('fractions', 'decimals');
  fc.assert(
    fc.property(fc.constantFrom(...traces), fc.nat(), numbers, (trace, cell, numbers) => {
      const name = `cell-${keyOf(stateAt(1 + (cell % (trace.values.length - 1))))}`;
      const frame = table.frameAt(trace, table.timeline(trace).stepOf(name));
      const sums = narrateTable(frame, { numbers }).formula.flatMap(sumsIn);
      expect(
        sums.map(({ addsUp }) => addsUp),
        JSON.stringify(sums),
      ).toEqual([true]);
    }),
    { numRuns: 1000 },
  );
});

test('what a choice wastes is the difference of the two numbers printed', () => {
  for (const { cards, known } of range(1, cellCount(16) - 1).map(stateAt)) {
    for (const event of eventsOf(choices, `${cards} ${known}`).filter(
      (one) => one.choices?.length,
    )) {
      const [best, ...others] = pricesOf(event.choices);
      for (const { moves, loss = 0 } of others) expect(+best.moves + +loss).toBeCloseTo(+moves, 9);
    }
  }
});
