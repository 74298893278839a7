import { defineScene } from '$lib/stage/scene';
import tracer from './tracer';
import { stringField } from '../words/fields';
import { narrateMex } from './words';
import { narrateProof } from './proof-words';
import { mexQuestions } from './questions';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: (frame) => ('games' in frame ? narrateProof(frame) : narrateMex(frame)),
  field: stringField('(()())()', 4, {
    'A chain of three': '((()))',
    'The smallest fork': '(()())',
    'A fork and a chain': '(()())(())',
    'Two chains': '(())((()))',
    'The editorial’s main example': '(()()(()))',
    'Two of the editorial’s examples': '(()()(()))(())',
    'Games worth 5 and 3': '((((()))))((()))',
  }),
  controls: [{ key: 'proof', label: 'Why xor?', opensAt: { on: 'start', off: 'start' } }],
  questions: mexQuestions,
});
