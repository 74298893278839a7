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
    'The move worked in full': '((((())))(()))(())',
    'No winning move': '(()())()',
    ...EDITORIAL_EXAMPLES,
    ...LARGE_EXAMPLES,
  }),
  controls: [
    {
      key: 'working',
      label: 'Working',
      choices: { full: 'Full working', on: 'Short working', off: 'Targets only' },
    },
  ],
  openingLink: 'working=full',
});
