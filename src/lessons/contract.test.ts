/** What every scene promises. A new lesson is tested here without being named. */
import katex from 'katex';
import { describe, expect, test } from 'vitest';
import { readLink, writeLink } from '$lib/stage/link';
import { mathOptions } from '$lib/stage/math-options';
import { attempt, traceOf } from '$lib/testing/traces';
import { range } from '$lib/trace/numbers';
import { seeded } from '$lib/trace/random';
import { resolveStep, spellStep } from '$lib/trace/timeline';
import { initialOptions } from '$lib/trace/tracer';
import { loadParts, sceneIds } from '.';
import { pages } from './pages';

const scenes = await Promise.all(sceneIds.map(async (id) => [id, (await loadParts(id)).scene]));

/** Every preset and some random inputs, and the first input under each value of each option. */
function runsOf({ field, tracer }) {
  if (!field) return range(1, 40).map((seed) => ['', { seed }]);
  const random = range(1, 6).map((seed) => field.random(seeded(seed)));
  const texts = [field.initial, ...field.presets.map(({ text }) => text), ...random];
  const variants = Object.entries(tracer.options ?? {}).flatMap(([key, { values = [] }]) =>
    values.map((value) => [field.initial, { [key]: value }]),
  );
  return [...texts.map((text) => [text, {}]), ...variants];
}

function someSteps(last) {
  if (last < 120) return range(0, last);
  const random = seeded(last);
  const middle = range(1, 40).map(() => random.between(0, last));
  return [...range(0, 20), ...middle, ...range(last - 8, last)];
}

describe.each(scenes)('%s', (id, scene) => {
  const { tracer } = scene;

  function* moments() {
    for (const [text, settings] of runsOf(scene)) {
      const trace = traceOf(tracer, text, settings);
      const timeline = tracer.timeline(trace);
      const options = { ...initialOptions(tracer), ...settings };
      for (const step of someSteps(timeline.last)) yield { trace, timeline, options, step };
    }
  }

  test('has a page', () => expect(pages.get(id)?.title).toBeTruthy());

  test('records plain data, the same each time, with one event a step', () => {
    const [[text, settings]] = runsOf(scene);
    const trace = traceOf(tracer, text, settings);
    expect(structuredClone(trace)).toStrictEqual(traceOf(tracer, text, settings));
    const events = [...tracer.events(trace)];
    expect(events).toHaveLength(tracer.timeline(trace).last + 1);
    expect(JSON.parse(JSON.stringify(events))).toEqual(events);
  });

  test('gives every step a caption, a formula that renders, a real line and a link', () => {
    for (const { trace, timeline, options, step } of moments()) {
      const { caption, formula = [], line } = scene.narrate(tracer.frameAt(trace, step), options);
      expect(caption).toMatch(/^\S.{10,260}$/);
      expect([caption, ...formula].join()).not.toMatch(/undefined|NaN|Infinity|\[object/);
      for (const tex of formula) katex.renderToString(tex, mathOptions());
      for (const { lines } of scene.listings?.(options) ?? []) {
        expect(lines.flatMap(({ marks }) => marks)).toContain(line);
      }
      expect(resolveStep(timeline, spellStep(timeline, step))).toBe(step);
    }
  });

  test.runIf(scene.questions || scene.exercises)('accepts its own solutions', () => {
    let asked = 0;
    for (const { trace, step } of moments()) {
      const exercise = scene.exercises?.(trace)[step];
      for (const question of scene.questions?.(trace, step) ?? [exercise?.question ?? []].flat()) {
        expect(question.judge(question.solution), question.id).toMatchObject({ outcome: 'right' });
        expect(question.judge('').outcome).not.toBe('right');
        expect(question.prompt + question.hint + question.worked).not.toMatch(/undefined|NaN/);
        asked++;
      }
    }
    expect(asked).toBeGreaterThan(0);
  });

  test.runIf(scene.exercises)('links each exercise to a moment that exists', async () => {
    for (const seed of range(1, 20)) {
      for (const { worked } of scene.exercises(traceOf(tracer, '', { seed }))) {
        const { scene: target } = await loadParts(worked.scene);
        const { job, step = '0' } = readLink(target, new URLSearchParams(worked.keys));
        const { recording } = attempt(target.tracer, job.text, job.options);
        expect(resolveStep(target.tracer.timeline(recording.trace), step)).toBeDefined();
      }
    }
  });

  test('reads back the link that it writes', () => {
    const keys = 'seed=9&step=3&from=1&to=end&panels=code&theme=dark&autoplay&predict';
    const state = readLink(scene, new URLSearchParams(keys));
    expect(state.problems).toEqual([]);
    expect(readLink(scene, writeLink(scene, state))).toEqual(state);
  });
});
