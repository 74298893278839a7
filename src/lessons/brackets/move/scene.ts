import { defineScene } from '$lib/stage/scene';
import tracer from './tracer';
import { EDITORIAL_EXAMPLES, LARGE_EXAMPLES, stringField } from '../words/fields';
import { narrateMove } from './words';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateMove,
  field: stringField('(())(()())', 10, {
    'A move that raises a value': '(())(()())',
    'Three digits to work out': '((((())))(()))(())',
    'No winning move': '(()())()',
    ...EDITORIAL_EXAMPLES,
    ...LARGE_EXAMPLES,
  }),
  controls: [{ key: 'working', label: 'Show the working' }],
});
