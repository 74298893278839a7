import { defineScene } from '$lib/stage/scene';
import tracer from './tracer';
import { STATE_FIELD } from '../words/fields';
import { narrateBranches } from './words';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateBranches,
  field: STATE_FIELD,
  pace: 3500,
});
