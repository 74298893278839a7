import fc from 'fast-check';
import Fraction from 'fraction.js';
import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import { sumsIn } from '$lib/testing/sums';
import { eventsOf, traceOf } from '$lib/testing/traces';
import { range, sum } from '$lib/base/numbers';
import { resolveStep } from '$lib/trace/timeline';
import { initialOptions } from '$lib/trace/tracer';
import { play } from './testing/oracle';
import { fromHere, pricesOf } from './choices/words';
import { narrateTable } from './table/words';
import { cellCount, indexOf, keyOf, stateAt } from './model/recurrence';
import choices from './choices/tracer';
import deal from './deal/tracer';
import erratum from './erratum/tracer';
import growth from './growth/tracer';
import game from './play/tracer';
import PlayView from './play/View.svelte';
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

test('leaving a sure pair at T = 6, K = 1 is shown to cost two thirds of a move', () => {
  const { choices: match } = eventsOf(choices, 'T=6, K=1').find(({ rule }) => rule === 2);
  expect(pricesOf(fromHere(match))).toEqual([{ moves: '3.67' }, { moves: '4.33', loss: '2/3' }]);
});

test('what a choice costs is printed exactly, or rounded from its exact value', () => {
  for (const { cards, known } of range(1, cellCount(16) - 1).map(stateAt)) {
    const decisions = eventsOf(choices, `${cards} ${known}`).flatMap((one) =>
      one.choices ? [one.choices, fromHere(one.choices)] : [],
    );
    for (const decision of decisions)
      for (const [index, { loss = '0' }] of pricesOf(decision).entries()) {
        const exact = new Fraction(decision[index].moves.exact).sub(decision[0].moves.exact);
        const places = Math.max(2, loss.split('.').at(1)?.length ?? 0);
        const right = loss.includes('/') ? exact : exact.round(places);
        expect(new Fraction(loss).toFraction()).toBe(right.toFraction());
      }
  }
});

test('best play equals the four rules up to 30 cards, and a found pair adds one move', () => {
  const [compared, added] = eventsOf(choices, 'T=30, K=0', { tables: 'on' }).slice(-2);
  const exactly = (values) => values.map(({ exact }) => exact);
  expect(compared.best).toHaveLength(136);
  expect(compared.best[indexOf({ cards: 8, known: 0 })].exact).toBe('622/105');
  expect(exactly(compared.best)).toEqual(exactly(compared.strategy));
  expect(exactly(added.waiting)).toEqual(
    exactly(compared.best).map((exact) => new Fraction(exact).add(1).toFraction()),
  );
});

test('the text’s game of ABAB is drawn move by move', () => {
  const options = { ...initialOptions(game), flips: '1.2.3.1.4.2', list: 'on' };
  const trace = traceOf(game, 'ABAB', options);
  const listAt = (moment) => {
    const frame = game.frameAt(trace, resolveStep(game.timeline(trace), moment));
    const props = { trace, frame, options, width: 375, height: 260 };
    return render(PlayView, { props }).body.match(/aria-label="(Move 1 .*?)"/)?.[1];
  };
  const first = 'Move 1 turns A and B: a miss.';
  expect(listAt('move-1')).toBe(first);
  expect(listAt('end')).toBe(
    `${first} Move 2 turns A and A: a pair. Move 3 turns B and B: a pair.`,
  );
});
