import { defineScene } from '$lib/stage/scene';
import tracer from '../model/tracers/growth';
import { deckField } from '../text/fields';
import { narrateGrowth } from '../text/growth';
import View from '../view/Growth.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateGrowth,
  field: deckField('2,500', 5000, [
    { label: 'A full pack', text: '52' },
    { label: 'The judge’s largest', text: '2,500' },
    { label: 'Our limit', text: '5,000' },
  ]),
});
