import { listingOf } from '$lib/scenes/program/listing';
import { packing } from '$lib/scenes/program/packing';
import { fieldFor } from '$lib/scenes/program/scene';
import { faultOf } from '$lib/scenes/program/table/ending-words';
import { questionsAt } from '$lib/scenes/program/table/questions';
import { narrate } from '$lib/scenes/program/table/words';
import { defineScene } from '$lib/stage/scene';
import examples from '../model/tables';
import Bar from './Bar.svelte';
import tracer from './tracer';
import View from './View.svelte';
import { glossOf } from './words';

export default defineScene({
  tracer,
  View,
  Bar,
  narrate: (frame, options) => narrate(frame, glossOf(frame.trace, options)),
  field: fieldFor('Input', examples),
  controlsFor({ run: { tables }, grid }, { table }) {
    const choices = tables.map(({ label }, at) => [
      at === grid?.table ? table : label,
      `Table ${label}`,
    ]);
    const control = {
      key: 'table',
      label: 'Table',
      choices: Object.fromEntries(choices),
      restart: () => ({}),
      playsOn: false,
    } as const;
    return tables.length > 1 ? [control] : [];
  },
  listings: (_, { run }) => [listingOf(run.source)],
  questions: questionsAt,
  faultOf,
  packing,
  opensAt: 'opening',
  pace: 1500,
});
