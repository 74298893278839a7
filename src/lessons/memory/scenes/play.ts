import { defineScene } from '$lib/stage/scene';
import tracer from '../model/tracers/play';
import { DEAL_PRESETS, deckField } from '../text/fields';
import { narratePlay } from '../text/play';
import View from '../view/Play.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narratePlay,
  field: deckField('3x4', 20, DEAL_PRESETS),
  seedLabel: 'Deal',
  controls: [
    { key: 'recall', label: 'Perfect recall' },
    { key: 'coach', label: 'Coach' },
    { key: 'line', label: 'One line' },
  ],
});
