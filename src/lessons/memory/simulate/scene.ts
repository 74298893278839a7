import { defineScene } from '$lib/stage/scene';
import tracer from './tracer';
import { deckField } from '../words/fields';
import { narrateSimulate } from './words';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateSimulate,
  field: deckField('52', 100, [
    { label: 'Four pairs', text: '8' },
    { label: 'A full pack', text: '52' },
    { label: 'The most here', text: '200' },
  ]),
  seedLabel: 'Shuffle',
  controls: [
    {
      key: 'games',
      label: 'Games',
      choices: {
        100: '100 games',
        1000: '1,000 games',
        10000: '10,000 games',
        100000: '100,000 games',
      },
    },
  ],
  pace: 1200,
});
