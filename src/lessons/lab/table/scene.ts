import { programInputField } from '$lib/scenes/program/field';
import { listingOf, listingsBeforeRun } from '$lib/scenes/program/listing';
import { packing } from '$lib/scenes/program/packing';
import { labTableScene } from '$lib/scenes/table/lab/scene';
import examples from '../model/tables';
import Bar from './Bar.svelte';
import Editor from './Editor.svelte';
import tracer from './tracer';

export default labTableScene(tracer, {
  Bar,
  Editor,
  field: programInputField('Input', examples),
  listings: (_, { run }) => [listingOf(run)],
  listingsBeforeRun,
  printedBy: ({ run }) => run,
  packing,
  opensAt: 'opening',
});
