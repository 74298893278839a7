import { defineScene } from '$lib/stage/scene';
import tracer from './tracer';
import { STATE_FIELD } from '../words/fields';
import { narrateChoices } from './words';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateChoices,
  field: STATE_FIELD,
  openingLink: 'tables=on',
  pace: 4000,
});
