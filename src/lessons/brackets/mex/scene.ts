import { defineScene } from '$lib/stage/scene';
import tracer from './tracer';
import { stringField } from '../words/fields';
import { narrateMex } from './words';
import { narrateProof } from '../words/xor-proof';
import { mexQuestions } from './questions';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: (frame) => ('games' in frame ? narrateProof(frame) : narrateMex(frame)),
  field: stringField('(()())()', 4, {
    'Three nested pairs': '((()))',
    'Two pairs inside one': '(()())',
    'Games worth 1 and 2': '(()())(())',
    'Games worth 2 and 3': '(())((()))',
    'The editorial’s main example': '(()()(()))',
    'Two of the editorial’s examples': '(()()(()))(())',
    'Games worth 5 and 3': '((((()))))((()))',
  }),
  questions: mexQuestions,
});
