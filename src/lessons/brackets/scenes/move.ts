import { defineScene } from '$lib/stage/scene';
import tracer from '../model/tracers/move';
import { EDITORIAL_EXAMPLES, LARGE_EXAMPLES, stringField } from '../text/fields';
import { narrateMove } from '../text/move';
import View from '../view/Move.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateMove,
  field: stringField('(())(()())', 10, {
    'A move that raises a value': '(())(()())',
    'No winning move': '(()())()',
    ...EDITORIAL_EXAMPLES,
    ...LARGE_EXAMPLES,
  }),
});
