/** Commit 2b8e8ec taught the proof of the xor rule in `brackets/mex`, and links still open it there. */
import { expect, test } from 'vitest';
import { readLink } from '$lib/stage/link';
import { runJob } from '$lib/trace/recording';
import { resolveStep } from '$lib/trace/timeline';
import { loadParts } from '../lessons';

/** Each step's moment and event, in the released order, for two games with this xor. */
const releasedSteps = (xor) => [
  ['claim', { type: 'claim-made', xor }],
  ['induction', { type: 'smaller-settled' }],
  ...[...Array(xor).keys()].flatMap((target) => [
    [`target-${target}`, { type: 'target-picked', target }],
    [`column-${target}`, { type: 'column-found', target }],
    [`game-${target}`, { type: 'game-found', target }],
    [`reach-${target}`, { type: 'target-reached', target }],
  ]),
  ['never', { type: 'xor-missed' }],
  ['proved', { type: 'claim-proved', value: xor }],
];

test.each([
  ['proof=on', 0],
  ['proof=on&input=((((()))))((()))', 6],
  ['proof=on&input=(()()(()))(())', 1],
])('brackets/mex#%s keeps its steps, by name and by number', async (keys, xor) => {
  const { scene } = await loadParts('brackets/mex');
  const { job, problems } = readLink(scene, new URLSearchParams(keys));
  expect(problems).toEqual([]);
  const { trace } = runJob(scene.tracer, job).recording;
  const timeline = scene.tracer.timeline(trace);
  const steps = releasedSteps(xor);
  expect(timeline.last).toBe(steps.length - 1);
  for (const [step, [moment, event]] of steps.entries()) {
    expect(resolveStep(timeline, moment), moment).toBe(step);
    expect(scene.tracer.frameAt(trace, step).event).toMatchObject(event);
  }
});
