/** A chapter uses no term that only a later chapter gives. */
import { expect, test } from 'vitest';
import { questionsAt, stepsOf, traceOf } from '$lib/testing/traces';
import { initialOptions } from '$lib/trace/tracer';
import { loadParts } from '..';
import { pages } from '../pages';

test.each([
  ['play', /\b(nim|xor|mex|value|worth|chains?|fork)\b/i],
  ['nim', /\b(mex|worth|chains?|fork|grundy)\b/i],
  ['mex', /\b(chains?|fork|induction)\b/i],
])('%s has none in its text, examples, captions or questions', async (name, laterTerms) => {
  const id = `brackets/${name}`;
  const { scene } = await loadParts(id);
  const { tracer, field } = scene;
  const { html, summary, check } = pages.get(id);
  const said = [html.replace(/<[^>]*>/g, ''), summary, JSON.stringify(check)];
  const options = { ...initialOptions(tracer), ...(name !== 'mex' && { side: 'second' }) };
  for (const { label, text } of field.presets) {
    said.push(label);
    const trace = traceOf(tracer, text, options);
    for (const step of stepsOf(tracer, trace)) {
      said.push(scene.narrate(tracer.frameAt(trace, step), options).caption);
      for (const question of questionsAt(scene, trace, step)) {
        const verdicts = ['0', '1', '2', '3', '4'].map((answer) => question.judge(answer));
        said.push(question.prompt, question.hint, question.worked, JSON.stringify(verdicts));
      }
    }
  }
  expect(said.filter((sentence) => laterTerms.test(sentence))).toEqual([]);
});
