import { gameControls } from '$lib/scenes/game/controls';
import { defineScene } from '$lib/stage/scene';
import { range } from '$lib/base/numbers';
import { plainField } from '../words/fields';
import { kaylesQuestions } from './questions';
import tracer, { type KaylesOptions } from './tracer';
import View from './View.svelte';
import { narrateKayles } from './words';

export default defineScene({
  tracer,
  View,
  narrate: narrateKayles,
  field: plainField(
    'Pins',
    (random) =>
      range(1, random.between(1, 3))
        .map(() => random.between(3, 12))
        .join(' '),
    {
      'Two rows': '4 7',
      'One row': '11',
      'Unequal rows of equal value': '3 6',
      'Three rows': '5 9 11',
      'The longest row': '100',
    },
  ),
  // The game is the first step, so starting it over must not play on into the solution.
  controls: gameControls<KaylesOptions>().map((control) => ({ ...control, playsOn: false })),
  questions: kaylesQuestions,
  pace: 3500,
});
