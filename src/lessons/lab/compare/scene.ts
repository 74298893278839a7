import { packTexts, unpackTexts } from '$lib/compare/link';
import View from '$lib/scenes/compare/View.svelte';
import { narrate } from '$lib/scenes/compare/words';
import { listingOf, listingsBeforeRun } from '$lib/scenes/program/listing';
import { defineScene } from '$lib/stage/scene';
import Bar from './Bar.svelte';
import Editor from './Editor.svelte';
import tracer from './tracer';

export default defineScene({
  tracer,
  View,
  Bar,
  Editor,
  narrate,
  listings: (_, { program }) => [listingOf(program)],
  listingsBeforeRun: ({ mine, language }) => listingsBeforeRun({ program: mine, language }),
  invitationFor: ({ mine, right, inputs }) =>
    !mine.trim() && right && inputs
      ? 'Paste your solution under Mine, and press Run. It is compared with the right program on many inputs.'
      : undefined,
  // With every text empty, a damaged link would mean the example.
  packing: { pack: packTexts, unpack: unpackTexts, blank: { mine: ' ' } },
  opensAt: 'opening',
  pace: 1500,
});
