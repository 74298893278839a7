import { defineScene } from '$lib/stage/scene';
import cpp from '../listings/peel.cpp?listing';
import python from '../listings/peel.py?listing';
import tracer from './tracer';
import { EDITORIAL_EXAMPLES, LARGE_EXAMPLES, stringField } from '../words/fields';
import { narratePeel } from './words';
import { peelQuestions } from './questions';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narratePeel,
  field: stringField('(()()(()))(())()', 12, { ...EDITORIAL_EXAMPLES, ...LARGE_EXAMPLES }),
  listings: () => [cpp, python],
  foldsCode: true,
  questions: peelQuestions,
});
