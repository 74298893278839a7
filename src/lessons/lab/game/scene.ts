import { grundyScene } from '$lib/scenes/game/scene';
import { listingOf, listingsBeforeRun } from '$lib/scenes/program/listing';
import { packing } from '$lib/scenes/program/packing';
import { programInputField } from '$lib/scenes/program/field';
import examples from '../model/games';
import Bar from './Bar.svelte';
import Editor from './Editor.svelte';
import tracer from './tracer';

export default grundyScene(tracer, {
  Bar,
  Editor,
  field: programInputField('Start', examples),
  listings: (_, trace) => [listingOf(trace)],
  listingsBeforeRun,
  packing,
});
