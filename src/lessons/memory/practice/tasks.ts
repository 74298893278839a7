import { drawUntil, type Random, type TaskKinds } from '$lib/base/random';
import { freshIn, type Branch, type State } from '../model/recurrence';
import { movesFor, playRounds, relabel, shuffledDeal, type Deal } from '../model/strategy';

export type Task =
  | { type: 'chance-asked'; state: State; branch: Branch }
  | { type: 'moves-asked'; deal: Deal }
  | { type: 'reads-asked'; state: State }
  /** `shown` narrows its figure from two whole rows to the cells near it, or to those that it reads. */
  | { type: 'cell-asked'; state: State; shown?: 'near' | 'read' }
  /** Every cell after D[0,0], up to `state`. */
  | { type: 'table-asked'; state: State }
  /** A deal as long as `deal` to play. */
  | { type: 'deal-asked'; deal: Deal; moves: number };

/** One from which all four branches can happen, and not the one that the lesson works through. */
const stateOf = (random: Random, least: number, most: number, mostKnown = 4) =>
  drawUntil(
    () => ({ cards: 2 * random.between(least / 2, most / 2), known: random.between(1, mostKnown) }),
    (state) => freshIn(state) > 2,
  );
const dealOf = (random: Random, cards: number) => relabel(shuffledDeal(cards, random));
const hasP3 = (deal: Deal) => [...playRounds(deal)].some(({ branch }) => branch === 3);
const TABLE_ENDS = [
  { cards: 4, known: 0 },
  { cards: 6, known: 3 },
  { cards: 6, known: 2 },
];

function dealTask(random: Random, sizes: number[]): Task {
  const deal = drawUntil(
    () => dealOf(random, random.pick(sizes)),
    (drawn) => movesFor(drawn) > drawn.length / 2 + 1,
  );
  return { type: 'deal-asked', deal, moves: movesFor(deal) };
}

export const KINDS = {
  p1: (random) => ({ type: 'chance-asked', state: stateOf(random, 8, 12), branch: 1 }),
  moves: (random) => ({ type: 'moves-asked', deal: drawUntil(() => dealOf(random, 8), hasP3) }),
  reads: (random) => ({ type: 'reads-asked', state: stateOf(random, 8, 8) }),
  p23: (random) => ({
    type: 'chance-asked',
    state: stateOf(random, 8, 12),
    branch: random.pick([2, 3] as const),
  }),
  p4: (random) => ({ type: 'chance-asked', state: stateOf(random, 8, 10), branch: 4 }),
  table: (random) => ({ type: 'table-asked', state: random.pick(TABLE_ENDS) }),
  // It is shown with the row above, which must not be one that the table question asks for.
  cell: (random) => ({ type: 'cell-asked', state: stateOf(random, 10, 10) }),
  deal: (random) => dealTask(random, [8, 10]),
} satisfies TaskKinds<Task>;

const widerChance = (random: Random, branch: Branch): Task => ({
  type: 'chance-asked',
  state: stateOf(random, 8, 16, 5),
  branch,
});

export const WIDER_KINDS = {
  p1: (random) => widerChance(random, 1),
  p23: (random) => widerChance(random, random.pick([2, 3] as const)),
  p4: (random) => widerChance(random, 4),
  cell: (random) => ({
    type: 'cell-asked',
    // D[16,1] and D[16,2] would be asked to four places, which is more than the key gives.
    state: drawUntil(
      () => stateOf(random, 10, 16),
      ({ cards, known }) => cards < 16 || known > 2,
    ),
  }),
  deal: (random) => dealTask(random, [10, 12]),
} satisfies TaskKinds<Task>;

export default function drawTasks(random: Random): Task[] {
  const { deal, ...others } = KINDS;
  const last = deal(random);
  return [...Object.values(others).map((draw) => draw(random)), last];
}
