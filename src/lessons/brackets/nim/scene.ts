import { gameControls } from '$lib/scenes/game/controls';
import { defineScene } from '$lib/stage/scene';
import { range } from '$lib/base/numbers';
import tracer, { type NimOptions } from './tracer';
import { plainField } from '../words/fields';
import { narrateNim } from './words';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateNim,
  field: plainField(
    'Piles',
    (random) =>
      range(1, random.between(3, 4))
        .map(() => random.between(1, 9))
        .join(' '),
    {
      'Three piles': '3 5 4',
      'Two equal piles': '4 4',
      'Unequal, but the first player loses': '1 2 3',
      'Only one move wins': '6 4 1',
      'Six piles': '12 9 7 11 5 3',
    },
  ),
  controls: [
    ...gameControls<NimOptions>({ working: 'off' }),
    { key: 'working', label: 'Work it out', opensAt: { on: 'start', off: 'end' } },
    { key: 'blocks', label: 'Show blocks', isInMenu: true },
  ],
  openingLink: 'blocks=off',
});
