import { defineScene } from '$lib/stage/scene';
import tracer from '../model/tracers/shapes';
import { EDITORIAL_EXAMPLES, stringField } from '../text/fields';
import { narrateShapes } from '../text/shapes';
import View from '../view/Shapes.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateShapes,
  field: stringField('()((()))(()())', 9, EDITORIAL_EXAMPLES),
});
