import { defineScene } from '$lib/stage/scene';
import tracer from './tracer';
import { deckField } from '../words/fields';
import { narrateGrowth } from './words';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateGrowth,
  field: deckField('2,500', 5000, [
    { label: 'A full pack', text: '52' },
    { label: 'The judge’s largest', text: '2,500' },
    { label: 'Our limit', text: '5,000' },
  ]),
  opensAt: 'end',
});
