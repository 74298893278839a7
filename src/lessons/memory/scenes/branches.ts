import { defineScene } from '$lib/stage/scene';
import tracer from '../model/tracers/branches';
import { STATE_FIELD } from '../text/fields';
import { narrateBranches } from '../text/branches';
import View from '../view/Branches.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateBranches,
  field: STATE_FIELD,
  pace: 3500,
});
