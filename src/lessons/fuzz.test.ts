/** Whatever is typed gives a value or a refusal. Anything else throws, and fails the test. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exercisesOf } from '$lib/quiz/practice-set';
import { readLink } from '$lib/stage/link';
import { runPrepared } from '$lib/testing/runs';
import { attempt } from '$lib/testing/traces';
import { MOST_BYTES } from '$lib/base/text';
import { resolveStep } from '$lib/trace/timeline';
import { loadParts, sceneIds } from '.';

const scenes = await Promise.all(sceneIds.map(async (id) => [id, (await loadParts(id)).scene]));

const PIECES = [
  ...'()()[]0123468 \n\n\r\t,;.-+x×=/%"AaBTK（',
  '()',
  '(())',
  ' pairs',
  'take ',
  ' from ',
  'flat ',
  'empty',
  '1e9',
  '\ufeff',
  '__proto__',
  'cell-',
  'pile-',
  'p1-',
  'top',
  'end',
  'constructor',
  '😀',
];
const typed = fc.oneof(
  { weight: 5, arbitrary: fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 9 }) },
  fc.string({ unit: 'binary' }),
);

const SECONDS = 0.2;

function expectUsable(scene, { recording, refusal }, options, where = 'end') {
  if (refusal) return void expect(refusal.message).toMatch(/^(?!.*\b(undefined|NaN)\b).{15,}/s);
  const timeline = scene.tracer.timeline(recording.trace);
  const step = resolveStep(timeline, where) ?? 0;
  expect(Number.isInteger(step) && step >= 0 && step <= timeline.last).toBe(true);
  const { caption } = scene.narrate(scene.tracer.frameAt(recording.trace, step), options);
  expect(caption).not.toMatch(/undefined|NaN/);
}

describe.each(scenes)('%s', (_, scene) => {
  const { tracer } = scene;
  // Each try of a scene that runs Python is a real run, so there are fewer, and none is long.
  const tries = tracer.prepare ? { numRuns: 15 } : {};
  const run = (job) => runPrepared(tracer, job, SECONDS);

  test('takes any link', { timeout: 120_000 }, async () => {
    const keys = ['input', 'step', 'seed', 'case', 'panels', 'theme'];
    // The default input may be a large one, which a hundred links need not each solve.
    const light = scene.field?.presets[0].text ?? '';
    const key = fc.constantFrom(...keys, ...Object.keys(tracer.options ?? {}));
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(key, typed), { maxLength: 3 }), async (pairs) => {
        const { job, step } = readLink(scene, new URLSearchParams([...pairs, ['input', light]]));
        expectUsable(scene, await run(job), job.options, step);
      }),
      tries,
    );
  });

  if (scene.field)
    test('takes any input', { timeout: 120_000 }, async () => {
      const { job } = readLink(scene, new URLSearchParams());
      const check = async (text) => expectUsable(scene, await run({ ...job, text }), job.options);
      await fc.assert(fc.asyncProperty(typed, check), tries);
    });

  if (scene.field)
    test('gets through long runs of one character', () => {
      const { options } = readLink(scene, new URLSearchParams()).job;
      for (const mark of ' ,1(a"') {
        expectUsable(scene, attempt(tracer, `1${mark.repeat(200_000)}!`), options);
      }
      expect(attempt(tracer, ' '.repeat(MOST_BYTES + 1)).refusal.message).toMatch(/16 MiB/);
    });

  if (scene.practice)
    test('judges any answer', () => {
      const questions = exercisesOf(scene.practice, 1).map(({ question }) => question);
      fc.assert(
        fc.property(typed, (answer) => {
          for (const { outcome, message } of questions.map(({ judge }) => judge(answer))) {
            expect(['right', 'wrong', 'unreadable']).toContain(outcome);
            if (outcome === 'unreadable') expect(message).toBeTruthy();
          }
        }),
      );
    });
});
