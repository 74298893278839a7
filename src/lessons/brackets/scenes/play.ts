import { defineScene } from '$lib/stage/scene';
import tracer from '../model/tracers/play';
import { EDITORIAL_EXAMPLES, GAME_CONTROLS, stringField } from '../text/fields';
import { narratePlay } from '../text/play';
import View from '../view/Play.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narratePlay,
  field: stringField('(()())((()))()', 12, {
    'A harder game': '((()())())(()(()))(())',
    ...EDITORIAL_EXAMPLES,
  }),
  controls: GAME_CONTROLS,
});
