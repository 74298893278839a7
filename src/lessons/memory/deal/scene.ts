import { defineScene } from '$lib/stage/scene';
import tracer from './tracer';
import { DEAL_PRESETS, deckField } from '../words/fields';
import { narrateDeal } from './words';
import { dealQuestions } from './questions';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateDeal,
  field: deckField('10', 16, DEAL_PRESETS),
  openingLink: 'input=ABCBDDAC',
  seedLabel: 'Deal',
  questions: dealQuestions,
});
