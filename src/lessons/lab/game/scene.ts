import { gameControls } from '$lib/scenes/game/controls';
import { questionsAt } from '$lib/scenes/game/traced/questions';
import View from '$lib/scenes/game/traced/View.svelte';
import { narrate } from '$lib/scenes/game/traced/words';
import { listingOf, listingsBeforeRun } from '$lib/scenes/program/listing';
import { packing } from '$lib/scenes/program/packing';
import { programInputField } from '$lib/scenes/program/field';
import type { ProgramGameOptions } from '$lib/program';
import { defineScene } from '$lib/stage/scene';
import examples from '../model/games';
import Bar from './Bar.svelte';
import tracer from './tracer';

export default defineScene({
  tracer,
  View,
  Bar,
  narrate,
  field: programInputField('Start', examples),
  // The game is the last step, so choosing a side goes there.
  controls: gameControls<ProgramGameOptions>()
    .filter(({ key }) => key === 'side')
    .map((control) => ({
      ...control,
      restartsAt: 'end',
    })),
  listings: (_, trace) => [listingOf(trace)],
  questions: (trace, step) =>
    questionsAt(tracer.frameAt(trace, step), tracer.frameAt(trace, step + 1).moment),
  listingsBeforeRun,
  packing,
});
