import { defineScene } from '$lib/stage/scene';
import { counted } from '$lib/trace/numbers';
import type { Turn } from '../model/game';
import tracer, { type Board } from '../model/tracers/play';
import { EDITORIAL_EXAMPLES, GAME_CONTROLS, stringField } from '../text/fields';
import { narrateGame } from '../text/game';
import View from '../view/Play.svelte';

function did({ move, from, position }: Turn<Board>): string {
  const inside = from.pairs.length - position.pairs.length - 1;
  return `deleted the pair that was at ${move}${inside ? `, with ${counted(inside, 'pair')} inside` : ''}`;
}
const opening =
  'A move deletes one matched pair with everything inside it. Whoever cannot move loses. Point at a bracket or a node to see what would go, and press it to move.';

export default defineScene({
  tracer,
  View,
  narrate: (frame) => narrateGame(frame, { opening, did, measure: 'position’s value' }),
  field: stringField('(()())((()))()', 12, {
    'A harder game': '((()())())(()(()))(())',
    ...EDITORIAL_EXAMPLES,
  }),
  controls: GAME_CONTROLS,
});
