import { drawUntil, practiceTracer } from '$lib/trace/practice-tracer';
import { freshIn, type Branch, type State } from '../recurrence';
import { movesFor, playRounds, relabel, shuffledDeal, type Deal } from '../strategy';

export type Task =
  | { type: 'chance-asked'; state: State; branch: Branch }
  | { type: 'moves-asked'; deal: Deal }
  | { type: 'reads-asked' | 'cell-asked'; state: State }
  /** Every cell after D[0,0], up to `state`. */
  | { type: 'table-asked'; state: State }
  /** A deal as long as `deal` to play. */
  | { type: 'deal-asked'; deal: Deal; moves: number };

export default practiceTracer<Task>((random) => {
  /** One from which all four branches can happen. */
  const stateUpTo = (most: number) =>
    drawUntil(
      () => ({ cards: 2 * random.between(3, most / 2), known: random.between(1, 4) }),
      (state) => freshIn(state) > 2,
    );
  const dealOf = (cards: number) => relabel(shuffledDeal(cards, random));
  const hasP3 = (deal: Deal) => [...playRounds(deal)].some(({ branch }) => branch === 3);
  const built = drawUntil(
    () => dealOf(random.pick([8, 10])),
    (deal) => movesFor(deal) > deal.length / 2 + 1,
  );
  const tableEnds = [
    { cards: 4, known: 0 },
    { cards: 6, known: 3 },
    { cards: 6, known: 2 },
  ];
  return [
    { type: 'chance-asked', state: stateUpTo(12), branch: 1 },
    { type: 'moves-asked', deal: drawUntil(() => dealOf(8), hasP3) },
    { type: 'reads-asked', state: stateUpTo(8) },
    { type: 'chance-asked', state: stateUpTo(12), branch: random.pick([2, 3] as const) },
    { type: 'chance-asked', state: stateUpTo(10), branch: 4 },
    { type: 'table-asked', state: random.pick(tableEnds) },
    { type: 'cell-asked', state: stateUpTo(8) },
    { type: 'deal-asked', deal: built, moves: movesFor(built) },
  ];
});
