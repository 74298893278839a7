import { defineScene } from '$lib/stage/scene';
import tracer from './tracer';
import { stringField } from '../words/fields';
import { narrateMex } from './words';
import { mexQuestions } from './questions';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateMex,
  field: stringField('(()())()', 4, {
    'A chain of three': '((()))',
    'The smallest fork': '(()())',
    'A fork and a chain': '(()())(())',
    'Two chains': '(())((()))',
    'The editorial’s main example': '(()()(()))',
  }),
  questions: mexQuestions,
});
