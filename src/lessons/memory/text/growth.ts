import type { Narration } from '$lib/stage/scene';
import { counted, decimal, grouped } from '$lib/trace/numbers';
import { MOVES_A_PAIR, OFFSET, type GrowthFrame } from '../model/tracers/growth';

export function narrateGrowth({ size, before }: GrowthFrame): Narration {
  const { cards, expected, estimate, cells } = size;
  const work = before
    ? `The table has ${grouped(cells)} cells. Since the last step the cards grew by a factor of ${decimal(cards / before.cards, 1)}, and the cells by ${decimal(cells / before.cells, 1)}.`
    : `The table has ${counted(cells, 'cell')}.`;
  return {
    caption: `${counted(cards, 'card')} take ${decimal(expected)} moves on average, which is ${decimal((2 * expected) / cards)} a pair. ${work}`,
    formula: [
      `D[${cards},0] \\approx ${decimal(expected, 4)}`,
      `n = ${cards / 2} \\text{ pairs: } ${decimal(MOVES_A_PAIR, 4)}\\ldots n ${decimal(OFFSET, 4)}\\ldots \\approx ${decimal(estimate, 4)}`,
    ],
  };
}
