import { defineScene } from '$lib/stage/scene';
import tracer from '../model/tracers/erratum';
import { deckField, TABLE_PRESETS } from '../text/fields';
import { narrateErratum } from '../text/erratum';
import View from '../view/Erratum.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateErratum,
  field: deckField('8', 14, TABLE_PRESETS),
});
