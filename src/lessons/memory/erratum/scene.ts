import { defineScene } from '$lib/stage/scene';
import tracer from './tracer';
import { deckField, TABLE_PRESETS } from '../words/fields';
import { narrateErratum } from './words';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateErratum,
  field: deckField('8', 14, TABLE_PRESETS),
});
