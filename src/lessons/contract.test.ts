/** What every scene promises. A new lesson is tested here without being named. */
import katex from 'katex';
import { render } from 'svelte/server';
import { afterAll, describe, expect, test } from 'vitest';
import { Progress } from '$lib/progress/progress.svelte';
import { exercisesOf } from '$lib/quiz/practice-set';
import FigureBox from '$lib/stage/figure/FigureBox.svelte';
import { readLink, writeLink } from '$lib/stage/link';
import { mathOptions } from '$lib/ui/math-options';
import { Session } from '$lib/stage/session/session.svelte';
import { sumsIn } from '$lib/testing/sums';
import { attempt, optionVariants, questionsAt, traceOf, usualInput } from '$lib/testing/traces';
import { range } from '$lib/base/numbers';
import { seeded } from '$lib/base/random';
import { resolveStep, spellStep } from '$lib/trace/timeline';
import { initialOptions } from '$lib/trace/tracer';
import { loadParts, sceneIds } from '.';
import { readCatalogue, runsPrograms } from './catalogue';
import { pages } from './pages';

const scenes = await Promise.all(sceneIds.map(async (id) => [id, (await loadParts(id)).scene]));

test('a page says that it runs programs exactly if its tracer does', () => {
  const catalogue = readCatalogue('src/lessons');
  const prepared = scenes.filter(([, { tracer }]) => tracer.prepare).map(([id]) => id);
  expect(sceneIds.filter((id) => runsPrograms(catalogue, id))).toEqual(prepared);
});

/** Every preset and some random inputs, and the first input under each value of each option. */
function runsOf({ field, tracer }) {
  if (!field) return range(1, 40).map((seed) => ['', { seed }]);
  const random = range(1, 6).map((seed) => field.random(seeded(seed)));
  const texts = [field.initial, ...field.presets.map(({ text }) => text), ...random];
  const variants = optionVariants(tracer).map((options) => [
    usualInput({ field, tracer }, options),
    options,
  ]);
  return [...texts.map((text) => [text, {}]), ...variants];
}

function someSteps(last) {
  if (last < 120) return range(0, last);
  const random = seeded(last);
  const middle = range(1, 40).map(() => random.between(0, last));
  return [...range(0, 20), ...middle, ...range(last - 8, last)];
}

/** "1 moves", "1 were" and "2 move", but not "P1 is" or "1 pairs with". */
const BAD_PLURAL =
  /(?<![\w.,/[–−-]|(?:[Rr]ule|[Cc]ard|[Bb]racket|[Mm]ove|[Cc]all|[Gg]ame|pile|at|of|=|&|and|or|xor) )(1 ([a-z]+(?<!\bi|\bwa|\bha|\ba|\bplu|\bmisse|\bdigit)s(?! with)|are|were)|([2-9]|\d\d+) (move|card|pair|coin|cell|call|game))\b/;
/** "1.33e50" and "2k". */
const BAD_NUMBER = /\d(e[-+]?\d|[kMG]\b)/;

function stageOf(scene, keys) {
  const session = new Session(scene, { progress: new Progress() });
  session.open(new URLSearchParams(keys));
  return session;
}
const pictureOf = (session) => render(FigureBox, { props: { session } }).body.replace(' leap', '');

test('the tests that apply to only some scenes have scenes to apply to', () => {
  const idsWith = (part) => scenes.filter(([, scene]) => scene[part]).map(([id]) => id);
  expect(idsWith('field')).toEqual(expect.arrayContaining(['memory/table', 'brackets/peel']));
  expect(idsWith('questions')).toEqual(expect.arrayContaining(['memory/table', 'brackets/peel']));
  expect(idsWith('practice')).toEqual(
    expect.arrayContaining(['memory/practice', 'brackets/practice']),
  );
});

describe.each(scenes)('%s', (id, scene) => {
  const { tracer } = scene;

  let recorded;
  const moments = () => (recorded ??= [...record()]);
  afterAll(() => (recorded = undefined));
  function* record() {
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
    // JSON has no infinity, so there `exact` alone tells of it.
    const finite = events.filter((event) => !JSON.stringify(event).includes('∞'));
    expect(JSON.parse(JSON.stringify(finite))).toEqual(finite);
  });

  test('gives every step a caption, a formula that renders, a real line and a link', () => {
    for (const { trace, timeline, options, step } of moments()) {
      const { caption, formula = [], line } = scene.narrate(tracer.frameAt(trace, step), options);
      expect(caption).toMatch(/^\S.{10,260}$/);
      expect([caption, ...formula].join()).not.toMatch(/undefined|NaN|Infinity|\[object/);
      for (const tex of formula) katex.renderToString(tex, mathOptions());
      for (const { lines, isOwn } of scene.listings?.(options, trace) ?? []) {
        if (line || !isOwn) expect(lines.flatMap(({ marks }) => marks)).toContain(line);
      }
      expect(resolveStep(timeline, spellStep(timeline, step))).toBe(step);
    }
  });

  test('prints sums that add up, and words that agree with their numbers', () => {
    for (const { trace, options, step } of moments()) {
      const {
        caption,
        cue = '',
        formula = [],
      } = scene.narrate(tracer.frameAt(trace, step), options);
      const asked = questionsAt(scene, trace, step, options.seed);
      const sentences = [
        caption,
        cue,
        ...asked.flatMap(({ setting = '', worked }) => [setting, worked]),
      ];
      const sums = [...sentences, ...formula].flatMap(sumsIn);
      expect(sums.filter(({ addsUp }) => !addsUp)).toEqual([]);
      expect(sentences.filter((text) => BAD_PLURAL.test(text) || BAD_NUMBER.test(text))).toEqual(
        [],
      );
    }
  });

  if (scene.field)
    test('keeps every next value from a room that is being asked', () => {
      const keys = { step: 'start', ...('reveal' in initialOptions(tracer) && { reveal: 'on' }) };
      const room = stageOf(scene, keys);
      const reader = stageOf(scene, keys);
      room.questions.setAudience('asked room');
      reader.questions.setAudience('asked room');
      let held = 0;
      for (const step of range(1, Math.min(room.track.last, 50))) {
        const posed = room.questions.predictQuestion;
        if (posed) expect(room.narration.caption).toBe(posed.setting);
        reader.seek(step - 1);
        room.player.next();
        held += Number(!!posed || room.questions.isStepHidden);
        if (scene.questions) continue;
        // The picture is still that of the step before, and the words are the step's own question.
        expect(pictureOf(room)).toBe(pictureOf(reader));
        expect(room.narration.formula).toEqual(reader.narration.formula);
        const { cue } = scene.narrate(tracer.frameAt(room.trace, step), room.source.job.options);
        expect([room.narration.caption, cue.at(-1)]).toEqual([cue, '?']);
        room.questions.revealStep();
      }
      expect(held).toBeGreaterThanOrEqual(scene.questions ? 5 : Math.min(room.track.last, 50));
    });

  const phrases = pages.get(id)?.links.filter(({ page }) => page === id) ?? [];
  const choices = optionVariants(tracer).map((options) => ({ ...options, seed: '77' }));
  // A scene with no choices of its own still has a seed.
  if (choices.length === 0) choices.push({ seed: '77' });

  const lightChoices = phrases.flatMap(({ fragment }) => {
    const named = new URLSearchParams(fragment);
    const { job, step = scene.opensAt ?? 'start' } = readLink(scene, named);
    const isHeavy = (chosen) =>
      tracer.isHeavy?.(tracer.reader.read(job.text, job)[0], {
        options: { ...job.options, ...chosen },
      });
    return choices
      .filter((chosen) => !isHeavy({}) && !isHeavy(chosen))
      .map((chosen) => ({ named, step, chosen }));
  });

  if (lightChoices.length > 0)
    test('has phrases that change only what they name, and hold whatever else is chosen', () => {
      for (const { named, step, chosen } of lightChoices) {
        const session = stageOf(scene, chosen);
        session.showPhrase(named);
        const { seed, options } = session.source.job;
        expect({ ...options, seed: `${seed}` }).toMatchObject({
          ...chosen,
          ...Object.fromEntries([...named].filter(([key]) => key in chosen)),
        });
        expect(session.player.step, `${named} with ${JSON.stringify(chosen)}`).toBe(
          resolveStep(session.track.timeline, step),
        );
      }
    });

  if (scene.questions || scene.practice)
    test('accepts its own solutions', () => {
      let asked = 0;
      for (const { trace, options, step } of moments()) {
        for (const question of questionsAt(scene, trace, step, options.seed)) {
          expect(question.judge(question.solution), question.id).toMatchObject({
            outcome: 'right',
          });
          expect(question.judge('').outcome).not.toBe('right');
          expect(question.prompt + question.hint + question.worked).not.toMatch(/undefined|NaN/);
          asked++;
        }
      }
      expect(asked).toBeGreaterThan(0);
    });

  if (scene.practice)
    test('links each exercise to a moment that exists', async () => {
      for (const seed of range(1, 20)) {
        for (const { worked } of exercisesOf(scene.practice, seed)) {
          const { scene: target } = await loadParts(worked.scene);
          const { job, step = '0' } = readLink(target, new URLSearchParams(worked.keys));
          const { recording } = attempt(target.tracer, job.text, job.options);
          expect(resolveStep(target.tracer.timeline(recording.trace), step)).toBeDefined();
        }
      }
    });

  test('reads back the link that it writes', () => {
    const keys =
      'seed=9&step=3&from=1&to=end&panels=code&theme=dark&autoplay&predict&speed=4&jump=row';
    const state = readLink(scene, new URLSearchParams(keys));
    expect(state).toMatchObject({
      problems: [],
      job: { seed: 9 },
      step: '3',
      setup: {
        from: '1',
        to: 'end',
        panels: ['code'],
        theme: 'dark',
        autoplay: true,
        predict: true,
      },
      preferences: { speed: 4, jump: 'row' },
    });
    expect(readLink(scene, writeLink(scene, state))).toEqual(state);
  });
});
