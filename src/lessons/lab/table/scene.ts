import { listingOf, listingsBeforeRun } from '$lib/scenes/program/listing';
import { packing } from '$lib/scenes/program/packing';
import { fieldFor } from '$lib/scenes/program/field';
import { faultOf } from '$lib/scenes/table/traced/ending-words';
import { questionsAt } from '$lib/scenes/table/traced/questions';
import { narrate } from '$lib/scenes/table/traced/words';
import { defineScene } from '$lib/stage/scene';
import examples from '../model/tables';
import Bar from './Bar.svelte';
import tracer from './tracer';
import View from './View.svelte';
import { tableMeaningOf } from './words';

export default defineScene({
  tracer,
  View,
  Bar,
  narrate: (frame, options) => narrate(frame, tableMeaningOf(frame.trace, options)),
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
  listings: (_, { run }) => [listingOf(run)],
  questions: questionsAt,
  faultOf,
  listingsBeforeRun,
  packing,
  opensAt: 'opening',
  pace: 1500,
});
