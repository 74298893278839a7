import { expect, test } from 'vitest';
import { eventsOf } from '$lib/testing/traces';
import { sum } from '$lib/trace/numbers';
import { play } from '../testing/oracle';
import choices from './tracers/choices';
import deal from './tracers/deal';
import erratum from './tracers/erratum';
import growth from './tracers/growth';
import simulate from './tracers/simulate';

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
