import { defineScene } from '$lib/stage/scene';
import tracer from '../model/tracers/deal';
import { DEAL_PRESETS, deckField } from '../text/fields';
import { narrateDeal } from '../text/deal';
import { dealQuestions } from '../text/questions';
import View from '../view/Deal.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateDeal,
  field: deckField('10', 16, DEAL_PRESETS),
  seedLabel: 'Deal',
  questions: dealQuestions,
});
