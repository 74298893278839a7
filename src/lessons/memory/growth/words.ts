import type { Narration } from '$lib/stage/scene';
import { decimal, grouped, placesFor } from '$lib/base/numbers';
import { counted, plural } from '$lib/trace/numbers';
import { MOVES_A_PAIR, OFFSET, type GrowthFrame } from './tracer';

export function narrateGrowth({ size, before }: GrowthFrame): Narration {
  const { cards, expected, estimate, cells } = size;
  const work = before
    ? `Their table has ${grouped(cells)} cells, about ${decimal(cells / before.cells, 1)} times as many as the table for ${grouped(before.cards)} cards.`
    : `Their table has ${counted(cells, 'cell')}.`;
  const places = placesFor(
    estimate,
    4,
    (round) => (round(MOVES_A_PAIR) * cards) / 2 + round(OFFSET),
  );
  return {
    caption: `${counted(cards, 'card')} take ${decimal(expected)} ${plural(expected, 'move')} on average, which is ${decimal((2 * expected) / cards)} for each pair. ${work}`,
    cue: `Now take ${counted(cards, 'card')}. About how many moves is that, and how many cells?`,
    formula: [
      `D[${cards},0] \\approx ${decimal(expected, 4)}`,
      `\\text{yellow line: } ${decimal(MOVES_A_PAIR, places)} \\cdot ${cards / 2} ${decimal(OFFSET, places)} \\approx ${decimal(estimate, 4)}`,
    ],
  };
}
