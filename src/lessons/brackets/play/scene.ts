import { gameControls } from '$lib/scenes/game/controls';
import { defineScene } from '$lib/stage/scene';
import tracer from './tracer';
import { stringField } from '../words/fields';
import { narratePlay } from './words';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narratePlay,
  field: stringField('(()())((()))()', 12, {
    'A harder game': '((()())())(()(()))(())',
    // The editorial's examples, named without the words that later chapters give.
    'One pair': '()',
    'Two side by side': '()()',
    'Three side by side': '()()()',
    'Two nested pairs': '(())',
    'Three nested pairs': '((()))',
    'Two nested, then three nested': '(())((()))',
    'Two pairs inside one': '(()())',
    'The editorial’s main example': '(()()(()))',
    'The editorial’s last example': '(((()()()((())))))',
  }),
  controls: gameControls(),
});
