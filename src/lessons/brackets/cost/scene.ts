import { defineScene } from '$lib/stage/scene';
import copyingCpp from '../listings/copying.cpp?listing';
import copyingPython from '../listings/copying.py?listing';
import recursiveCpp from '../listings/recursive.cpp?listing';
import recursivePython from '../listings/recursive.py?listing';
import tracer from './tracer';
import { narrateCost } from './words';
import { stringField } from '../words/fields';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateCost,
  field: stringField('(()()(()))(())', 12, {
    'Side by side': '()()()()()()',
    Nested: '(((((())))))',
    'The most that fit': 'random 32',
  }),
  controls: [
    {
      key: 'passing',
      label: 'Passing the string',
      choices: { value: 'By value', reference: 'By reference' },
    },
  ],
  listings: ({ passing }) =>
    passing === 'value' ? [copyingCpp, copyingPython] : [recursiveCpp, recursivePython],
});
