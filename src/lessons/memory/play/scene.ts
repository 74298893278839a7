import { defineScene } from '$lib/stage/scene';
import tracer from './tracer';
import { DEAL_PRESETS, deckField } from '../words/fields';
import { narratePlay } from './words';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narratePlay,
  field: deckField('3x4', 20, DEAL_PRESETS),
  seedLabel: 'Deal',
  controls: [
    { key: 'recall', label: 'Perfect recall' },
    { key: 'coach', label: 'Coach' },
    { key: 'line', label: 'One line', isInMenu: true },
  ],
});
