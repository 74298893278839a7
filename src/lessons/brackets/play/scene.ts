import { gameControls } from '$lib/scenes/game/controls';
import { defineScene } from '$lib/stage/scene';
import tracer from './tracer';
import { EDITORIAL_EXAMPLES, stringField } from '../words/fields';
import { narratePlay } from './words';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narratePlay,
  field: stringField('(()())((()))()', 12, {
    'A harder game': '((()())())(()(()))(())',
    ...EDITORIAL_EXAMPLES,
  }),
  controls: gameControls(),
});
