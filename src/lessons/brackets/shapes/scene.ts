import { defineScene } from '$lib/stage/scene';
import tracer from './tracer';
import { EDITORIAL_EXAMPLES, stringField } from '../words/fields';
import { narrateShapes } from './words';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateShapes,
  field: stringField('()((()))(()())', 9, EDITORIAL_EXAMPLES),
});
