import { defineScene, type Listing } from '$lib/stage/scene';
import onelineCpp from '../listings/oneline.cpp?listing';
import onelinePython from '../listings/oneline.py?listing';
import recursiveCpp from '../listings/recursive.cpp?listing';
import recursivePython from '../listings/recursive.py?listing';
import stackCpp from '../listings/stack.cpp?listing';
import stackPython from '../listings/stack.py?listing';
import tracer from './tracer';
import { EDITORIAL_EXAMPLES, LARGE_EXAMPLES, stringField } from '../words/fields';
import { scanQuestions } from './questions';
import { narrateScan } from './words';
import View from './View.svelte';

const LISTINGS: Record<string, Listing[]> = {
  stack: [stackCpp, stackPython],
  recursive: [recursiveCpp, recursivePython],
  oneline: [onelineCpp, onelinePython],
};

export default defineScene({
  tracer,
  View,
  narrate: narrateScan,
  field: stringField('(()()(()))(())()', 12, { ...LARGE_EXAMPLES, ...EDITORIAL_EXAMPLES }),
  controls: [
    {
      key: 'form',
      label: 'Form',
      choices: { stack: 'Stack', recursive: 'Recursive', oneline: 'One statement' },
    },
  ],
  listings: ({ form }) => LISTINGS[form],
  questions: scanQuestions,
});
