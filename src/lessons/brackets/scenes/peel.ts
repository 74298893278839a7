import { defineScene } from '$lib/stage/scene';
import cpp from '../listings/peel.cpp?listing';
import python from '../listings/peel.py?listing';
import tracer from '../model/tracers/peel';
import { EDITORIAL_EXAMPLES, LARGE_EXAMPLES, stringField } from '../text/fields';
import { narratePeel } from '../text/peel';
import { peelQuestions } from '../text/questions';
import View from '../view/Peel.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narratePeel,
  field: stringField('(()()(()))(())()', 12, { ...EDITORIAL_EXAMPLES, ...LARGE_EXAMPLES }),
  listings: () => [cpp, python],
  questions: peelQuestions,
});
