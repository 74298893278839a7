import { defineScene } from '$lib/stage/scene';
import tracer from '../model/tracers/choices';
import { STATE_FIELD } from '../text/fields';
import { narrateChoices } from '../text/choices';
import View from '../view/Choices.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateChoices,
  field: STATE_FIELD,
  pace: 4000,
});
