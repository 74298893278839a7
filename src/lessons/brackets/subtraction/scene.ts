import { gameControls } from '$lib/scenes/game/controls';
import { defineScene } from '$lib/stage/scene';
import tracer, { type SubtractionOptions } from './tracer';
import { plainField } from '../words/fields';
import { narrateSubtraction } from './words';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateSubtraction,
  field: plainField(
    'Game',
    (random) =>
      `take ${random.between(1, 2)} ${random.between(3, 6)} from ${random.between(7, 15)} ${random.between(7, 15)}`,
    {
      'One pile': 'take 3 4 5 from 12',
      'Two piles': 'take 3 4 5 from 14 11',
      'Many piles': 'take 3 4 5 from 20 7 12 5',
      'Other moves': 'take 1 3 4 from 15',
      'A late period': 'take 2 4 7 from 20',
    },
  ),
  controls: [
    ...gameControls<SubtractionOptions>({ reveal: 'off' }),
    { key: 'reveal', label: 'Reveal' },
  ],
});
