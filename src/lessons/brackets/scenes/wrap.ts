import { defineScene } from '$lib/stage/scene';
import tracer from '../model/tracers/wrap';
import { stringField } from '../text/fields';
import { narrateWrap } from '../text/wrap';
import View from '../view/Wrap.svelte';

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
