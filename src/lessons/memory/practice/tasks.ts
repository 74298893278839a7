import { drawUntil, type Random } from '$lib/trace/random';
import { freshIn, type Branch, type State } from '../model/recurrence';
import { movesFor, playRounds, relabel, shuffledDeal, type Deal } from '../model/strategy';

export type Task =
  | { type: 'chance-asked'; state: State; branch: Branch }
  | { type: 'moves-asked'; deal: Deal }
  | { type: 'reads-asked' | 'cell-asked'; state: State }
  /** Every cell after D[0,0], up to `state`. */
  | { type: 'table-asked'; state: State }
  /** A deal as long as `deal` to play. */
  | { type: 'deal-asked'; deal: Deal; moves: number };

export default function drawTasks(random: Random): Task[] {
  /** One from which all four branches can happen, and not the one that the lesson works through. */
  const stateOf = (least: number, most: number) =>
    drawUntil(
      () => ({ cards: 2 * random.between(least / 2, most / 2), known: random.between(1, 4) }),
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
    { type: 'chance-asked', state: stateOf(8, 12), branch: 1 },
    { type: 'moves-asked', deal: drawUntil(() => dealOf(8), hasP3) },
    { type: 'reads-asked', state: stateOf(8, 8) },
    { type: 'chance-asked', state: stateOf(8, 12), branch: random.pick([2, 3] as const) },
    { type: 'chance-asked', state: stateOf(8, 10), branch: 4 },
    { type: 'table-asked', state: random.pick(tableEnds) },
    // It is shown with the row above, which must not be one that the table question asks for.
    { type: 'cell-asked', state: stateOf(10, 10) },
    { type: 'deal-asked', deal: built, moves: movesFor(built) },
  ];
}
