/** Every link that the prose of commit 18d7ca5 held, with the facts of the step that it opened. */
import { expect, test } from 'vitest';
import { readLink } from '$lib/stage/link';
import { runJob } from '$lib/trace/recording';
import { resolveStep } from '$lib/trace/timeline';
import { loadParts } from '../lessons';
import moments from './moments.jsonl?raw';

async function eventAt(link) {
  const [page, fragment] = link.split('#');
  const { scene } = await loadParts(page);
  const { job, step = 'start', problems } = readLink(scene, new URLSearchParams(fragment));
  expect(problems).toEqual([]);
  const { trace } = runJob(scene.tracer, job).recording;
  const at = resolveStep(scene.tracer.timeline(trace), step);
  expect(at, link).toBeDefined();
  return scene.tracer.frameAt(trace, at).event ?? [...scene.tracer.events(trace)][at];
}

/** The digits beyond these depend on the order in which floats are added. */
const rounded = (facts) =>
  JSON.parse(JSON.stringify(facts), (_, value) =>
    typeof value === 'number' ? Number(value.toPrecision(13)) : value,
  );

test('each released link opens the moment that it opened then', async () => {
  for (const [link, facts] of moments.trim().split('\n').map(JSON.parse)) {
    expect(rounded(await eventAt(link)), link).toMatchObject(rounded(facts));
  }
});

test('a link to deal that names a seed or a step, and no input, still opens ten cards', async () => {
  const { scene } = await loadParts('memory/deal');
  const textOf = (keys) => readLink(scene, new URLSearchParams(keys)).job.text;
  expect(['seed=3', 'step=5', 'from=2', 'to=4'].map(textOf)).toEqual(['10', '10', '10', '10']);
  expect(['', 'predict', 'theme=dark'].map(textOf)).toEqual(Array(3).fill('ABCBDDAC'));
});
