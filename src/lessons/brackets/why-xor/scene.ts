import { defineScene } from '$lib/stage/scene';
import XorProof from '../figures/XorProof.svelte';
import { stringField } from '../words/fields';
import { narrateProof } from '../words/xor-proof';
import { proofQuestions } from '../words/xor-proof-questions';
import tracer from './tracer';

export default defineScene({
  tracer,
  View: XorProof,
  narrate: narrateProof,
  field: stringField('((()(())))(()()(()))', 9, {
    'Two forks, worth 5 and 3': '((()(())))(()()(()))',
    'Two forks, worth 3 and 1': '(()()(()))(()())',
    'Different games with equal values': '(()())()',
    'Two chains, which are Nim piles': '((((()))))((()))',
  }),
  questions: (trace, step) =>
    proofQuestions(tracer.frameAt(trace, step), trace.events.at(step + 1)),
});
