import type { Narration } from '$lib/stage/scene';
import { decimal, grouped, placesFor } from '$lib/base/numbers';
import { counted, plural } from '$lib/trace/numbers';
import { MOVES_A_PAIR, OFFSET, type GrowthFrame } from './tracer';

export function narrateGrowth({ size, before, deck }: GrowthFrame): Narration {
  const { cards, expected, estimate, cells } = size;
  const work = before
    ? `The table has ${grouped(cells)} cells. From ${grouped(before.cards)} cards, that is ${decimal(cards / before.cards, 1)} times the cards and ${decimal(cells / before.cells, 1)} times the cells.`
    : `The table has ${counted(cells, 'cell')}.`;
  const places = placesFor(
    estimate,
    4,
    (round) => (round(MOVES_A_PAIR) * cards) / 2 + round(OFFSET),
  );
  return {
    caption: `${cards < deck ? `On the way to ${grouped(deck)}: ` : ''}${counted(cards, 'card')} take ${decimal(expected)} ${plural(expected, 'move')} on average, which is ${decimal((2 * expected) / cards)} a pair. ${work}`,
    cue: `Now take ${counted(cards, 'card')}. About how many moves is that, and how many cells?`,
    formula: [
      `D[${cards},0] \\approx ${decimal(expected, 4)}`,
      `\\text{asymptote: } ${decimal(MOVES_A_PAIR, places)} \\cdot ${cards / 2} ${decimal(OFFSET, places)} \\approx ${decimal(estimate, 4)}`,
    ],
  };
}
