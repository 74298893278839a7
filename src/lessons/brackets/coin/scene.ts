import { gameControls } from '$lib/scenes/game/controls';
import { defineScene } from '$lib/stage/scene';
import tracer, { type CoinOptions } from './tracer';
import { plainField } from '../words/fields';
import { narrateGame, squareName } from '../words/game';
import View from './View.svelte';

const OPENINGS: Record<string, string> = {
  off: 'Slide the coin any distance right or down, without leaving the grid. Whoever brings it to the goal wins. From which squares does the player to move lose? Guess before you reveal the answer.',
  on: 'Each square shows its value, found by mex. The player to move loses on the diagonal, where it is 0. A move shrinks one of two distances by any amount, so this is Nim with two piles.',
};

export default defineScene({
  tracer,
  View,
  narrate: (frame, { reveal }) =>
    narrateGame(frame, {
      opening: OPENINGS[reveal],
      did: ({ position }) => `slid the coin to ${squareName(position)}`,
      measure: 'value',
    }),
  field: plainField('Coin', (random) => `(-${random.between(2, 9)}, ${random.between(2, 7)})`, {
    'A first try': '(-7, 4)',
    'Another start': '(-5, 5)',
    'The far corner': '(-10, 10)',
  }),
  controls: [...gameControls<CoinOptions>(), { key: 'reveal', label: 'Reveal' }],
});
