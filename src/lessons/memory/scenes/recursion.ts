import { defineScene } from '$lib/stage/scene';
import cpp from '../listings/recursion.cpp?listing';
import python from '../listings/recursion.py?listing';
import tracer from '../model/tracers/recursion';
import { deckField, TABLE_PRESETS } from '../text/fields';
import { narrateRecursion } from '../text/recursion';
import View from '../view/Recursion.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateRecursion,
  field: deckField('8', 16, TABLE_PRESETS),
  controls: [
    {
      key: 'unguarded',
      label: 'Guards',
      choices: {
        none: 'All guards on',
        p1: 'P1’s guard off',
        p2: 'P2’s guard off',
        p4: 'P4’s guard off',
      },
    },
  ],
  listings: () => [cpp, python],
});
