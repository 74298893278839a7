import { programInputField } from '$lib/scenes/program/field';
import { listingOf, listingsBeforeRun } from '$lib/scenes/program/listing';
import { packing } from '$lib/scenes/program/packing';
import { graphControlsFor } from '$lib/scenes/table/graph/controls';
import { withGraphs } from '$lib/scenes/table/graph/picture';
import { programTableScene } from '$lib/scenes/table/recursion/scene';
import { tracedAdapter } from '$lib/scenes/table/traced/adapter';
import examples from '../model/tables';
import Bar from './Bar.svelte';
import Editor from './Editor.svelte';
import tracer from './tracer';

export default programTableScene(tracer, {
  adapter: withGraphs(tracedAdapter),
  controlsFor: graphControlsFor,
  Bar,
  Editor,
  field: programInputField('Input', examples),
  listings: (_, { run }) => [listingOf(run)],
  listingsBeforeRun,
  printedBy: ({ run }) => run,
  packing,
  opensAt: 'opening',
  pace: 1500,
});
