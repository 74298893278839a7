/** The lab depends on the log alone: not on who wrote it, nor on what stands next to what. */
import { expect, test } from 'vitest';
import { seeded } from '$lib/base/random';
import { DEFAULT_LANGUAGE } from '$lib/languages';
import { programTableTracer, requestFor } from '$lib/program';
import { replayText } from '$lib/program/testing/replay-text';
import { scrambled } from '$lib/program/testing/scramble';
import { outcomeOf, runInPython } from '$lib/testing/python';
import { stepsOf } from '$lib/testing/traces';
import { runJob } from '$lib/trace/recording';
import { initialOptions } from '$lib/trace/tracer';
import examples from '../model/tables';
import { knapsackLog, SOURCE } from '../testing/cpp-knapsack';
import { HABITS } from '../testing/habits';
import scene from './scene';
import tracer from './tracer';

test.each(Object.entries(HABITS))('%s means the same with other neighbours', async (_, habit) => {
  const request = requestFor(DEFAULT_LANGUAGE, 'table', { input: '', ...habit });
  const log = await runInPython(request);
  const text = replayText(log, request);
  expect(text).toContain(' <- ');
  expect(replayText(scrambled(log, seeded(1)), request)).toBe(text);
});

test('Python writes no container into a record that has none', async () => {
  const program = 'def f():\n    yield max(1, 2, 3)\ndef g():\n    return list(f())';
  const log = await runInPython(
    requestFor(DEFAULT_LANGUAGE, 'table', { program, input: '', call: 'g()' }),
  );
  const { sites } = JSON.parse(log.head);
  const roles = [...log.sites].map((site) => sites[site].role);
  expect(roles).toEqual(expect.arrayContaining(['start', 'resume', 'choice']));
  const withContainer = roles.filter((_, record) => log.containerIds[record] !== 0);
  expect(withContainer).toEqual([]);
});

/** All that the scene shows and asks at each step. */
const sceneAtEachStep = (trace) =>
  stepsOf(tracer, trace).map((step) => ({
    ...scene.narrate(tracer.frameAt(trace, step), { program: 'my own' }),
    questions: scene.questions(trace, step).map(({ prompt, solution }) => [prompt, solution]),
  }));

test.each([1, 2, 3])(
  'a C++ log of knapsack %i gives the steps that Python’s gives',
  async (seed) => {
    const random = seeded(seed);
    const capacity = random.between(5, 9);
    const items = [1, 2, 3, 4].map(() => [random.between(1, 4), random.between(1, 9)]);
    const input = [[items.length, capacity], ...items].map((line) => line.join(' ')).join('\n');

    const cpp = { id: 'cpp', tidy: (text) => text, checkRunsWithoutCall() {} };
    const example = {
      title: 'Knapsack',
      program: SOURCE,
      input,
      log: () => knapsackLog(capacity, items),
    };
    const cppTracer = programTableTracer(cpp, { example });
    const job = { text: input, seed: 1, caseIndex: 0, options: initialOptions(cppTracer) };
    const fromCpp = runJob(cppTracer, job).recording.trace;
    const { trace: fromPython } = await outcomeOf(tracer, examples.knapsack.program, input);

    // Only the lines and the spelling of `max` may differ.
    const comparable = (value) =>
      JSON.stringify(value, (key, part) => (key === 'line' ? undefined : part))
        .replaceAll('std::max', 'max')
        .replace(/([Ll]ine) \d+/g, '$1');
    const eventsOf = (trace) => [...tracer.events(trace)];
    expect(eventsOf(fromCpp).at(-1).path).toHaveLength(items.length + 1);
    expect(comparable(eventsOf(fromCpp))).toBe(comparable(eventsOf(fromPython)));

    const captionsOf = (trace) =>
      sceneAtEachStep(trace).map(({ caption, questions }) => [caption, questions]);
    expect(comparable(captionsOf(fromCpp))).toBe(comparable(captionsOf(fromPython)));
    const working = sceneAtEachStep(fromCpp).flatMap((step) => step.working);
    expect(working.map(({ pieces }) => pieces.map(({ text }) => text).join(''))).toContainEqual(
      expect.stringMatching(/^dp\[4\]\[5\] = std::max\(dp\[3\]\[5\], dp\[3\]\[\d\] \+ \d\)$/),
    );
  },
);
