import { listingsOf } from '$lib/scenes/check/words';
import { listingsBeforeRun } from '$lib/scenes/program/listing';
import { packing } from '$lib/scenes/program/packing';
import { defineScene } from '$lib/stage/scene';
import Bar from './Bar.svelte';
import tracer from './tracer';
import View from './View.svelte';
import { narrate } from './words';

export default defineScene({
  tracer,
  View,
  Bar,
  narrate,
  listings: listingsOf,
  listingsBeforeRun,
  packing,
  opensAt: 'opening',
});
