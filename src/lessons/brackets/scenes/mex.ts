import { defineScene } from '$lib/stage/scene';
import tracer from '../model/tracers/mex';
import { stringField } from '../text/fields';
import { narrateMex } from '../text/mex';
import { mexQuestions } from '../text/questions';
import View from '../view/Mex.svelte';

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
