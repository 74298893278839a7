import { defineScene } from '$lib/stage/scene';
import { range } from '$lib/trace/numbers';
import tracer from './tracer';
import { GAME_CONTROLS, plainField } from '../words/fields';
import { narrateGame, tookCoins } from '../words/game';
import View from './View.svelte';

const opening =
  'Take one or more coins from one pile. Whoever cannot move loses. Beside the piles are their sizes in binary: try to leave an even number of 1s in every column.';

export default defineScene({
  tracer,
  View,
  narrate: (frame) => narrateGame(frame, { opening, did: tookCoins, measure: 'xor' }),
  field: plainField(
    'Piles',
    (random) =>
      range(1, random.between(3, 4))
        .map(() => random.between(1, 9))
        .join(' '),
    {
      'Three piles': '3 5 4',
      'Two equal piles': '4 4',
      'Balanced, but not equal': '1 2 3',
      'The most that fit': '12 9 7 11 5 3',
    },
  ),
  controls: GAME_CONTROLS,
});
