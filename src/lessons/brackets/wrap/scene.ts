import { defineScene } from '$lib/stage/scene';
import tracer from './tracer';
import { stringField } from '../words/fields';
import { narrateWrap } from './words';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateWrap,
  field: stringField('()()(())', 7, {
    'The editorial’s main example': '()()(())',
    'Worth 0': '()()',
    'Moves that skip a value': '(()())',
    'The editorial’s last example': '()()()((()))',
    'Nothing at all': 'empty',
  }),
});
