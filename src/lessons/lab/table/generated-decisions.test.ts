/** `CHALKTRACE_PROGRAMS=5000` makes it a long run, and `CHALKTRACE_SEED` another one. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexOf, meaningAt } from '$lib/program';
import { candidateAt, winnerOf } from '$lib/scenes/table/traced/candidates';
import { toldChoicesOf } from '$lib/scenes/table/traced/choice-words';
import { generatedDecisions } from '../testing/generated-decisions';
import { traced } from '../testing/traced';
import scene from './scene';
import tracer from './tracer';

const COUNT = Number(process.env.CHALKTRACE_PROGRAMS ?? 150);
const SEED = Number(process.env.CHALKTRACE_SEED ?? 26);
const BATCH = 50;

const RELATIONS = {
  '<': (left, right) => left < right,
  '≤': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '≥': (left, right) => left >= right,
  '=': (left, right) => left === right,
  '≠': (left, right) => left !== right,
};

/** Every comparison of two numbers that a caption gives for a test is true. */
function expectTrueTests(caption) {
  for (const [, found] of caption.matchAll(/(?:holds?|fails?): (.*?)\.(?: |$)/g))
    for (const [, left, sign, right] of found.matchAll(/(?:^|; )(\d+) ([<≤>≥=≠]) (\d+)(?=$|;)/g))
      expect(RELATIONS[sign](Number(left), Number(right)), caption).toBe(true);
}

function candidatesAt(trace, { decision }) {
  const { run } = trace;
  const cellOf = (read) =>
    `${indexOf(run, run.dataflow.containers[read], run.dataflow.keys[read])}`;
  return [...decision.candidates.keys()]
    .map((position) => candidateAt(trace, decision, position))
    .filter(({ candidate }) => !candidate.isHeld)
    .map(({ name, value, reads, candidate }) =>
      candidate.ruledOutBy ? { name } : { name, value: Number(value), from: reads.map(cellOf) },
    );
}

function expectCell({ trace, timeline, captions }, index, { candidates, value, meaning, test }) {
  const key = index.replace(',', '-');
  const open = timeline.stepOf(`open-${key}`);
  const settled = timeline.stepOf(`cell-${key}`);
  const { event, place } = tracer.frameAt(trace, settled);
  expect(candidatesAt(trace, event), index).toEqual(candidates);
  expect(captions[settled]).toMatch(new RegExp(`\\b${value}\\b`));
  if (meaning) expect(meaningAt(trace, place)).toBe(meaning);
  if (test) expect(captions[open]).toContain(test);

  const { rule, isAdjusted } = event.decision;
  if (rule === 'min' || rule === 'max') {
    const values = candidates.flatMap((one) => one.value ?? []);
    const winner = Number(winnerOf(trace, event.decision).value);
    expect(winner).toBe(isAdjusted ? Math[rule](...values) : value);
  }
  // Each candidate is the subject of a step of its own, in order.
  for (let step = open; step <= settled; step += 1) {
    const { weighed = 0, weighedBefore = 0, decision } = tracer.frameAt(trace, step).event;
    const isSettling = step === settled && decision.candidates.length > 1;
    expect(weighed - weighedBefore, captions[step]).toBeLessThanOrEqual(isSettling ? 0 : 1);
  }
  const names = candidates.flatMap(({ name }) => (name ? `“${name}”` : []));
  const told = captions.slice(open, settled + 1).join(' ');
  const firstMentions = names.map((name) => told.indexOf(name));
  expect(firstMentions, told).not.toContain(-1);
  expect(firstMentions, told).toEqual(firstMentions.toSorted((one, other) => one - other));
}

function expectRightAnswers({ trace, captions }, cells) {
  for (const step of captions.keys())
    for (const { prompt, solution } of scene.questions(trace, step)) {
      const index = prompt.match(/\d+/g).join();
      const { value, candidates } = cells[index] ?? {};
      if (/^What is \S+\?/.test(prompt)) expect(Number(solution), prompt).toBe(value);
      const winner = /^Which candidate/.test(prompt) && solution.replace(/^\d+\. /, '');
      const named = candidates?.find(({ name }) => name === winner);
      const values = candidates?.flatMap((one) => one.value ?? []);
      if (named) expect([Math.min(...values), Math.max(...values)]).toContain(named.value);
    }
}

async function expectTrueDecisions({ program, cells, labels, isLabelled, isChosenWell }) {
  const told = await traced(program, '', { view: 'table' });
  for (const caption of told.captions) {
    expect(caption).not.toMatch(/undefined|NaN|^It reads/);
    expectTrueTests(caption);
  }
  for (const [index, cell] of Object.entries(cells)) expectCell(told, index, cell);
  expectRightAnswers(told, cells);
  const [found] = told.events;
  if (labels) expect(found.labels).toEqual(labels);
  else expect(found.labels).toSatisfy(isLabelled);
  if (isChosenWell)
    expect(toldChoicesOf(told.trace).map(({ items }) => items)).toSatisfy(isChosenWell);
}

const programs = fc.sample(generatedDecisions, { seed: SEED, numRuns: COUNT });
const starts = Array.from({ length: Math.ceil(COUNT / BATCH) }, (_, batch) => batch * BATCH);

test.for(starts)(
  'generated decisions from %i have their candidates, tests, words and path',
  { timeout: 120_000 },
  async (start) => {
    for (const expected of programs.slice(start, start + BATCH))
      await expectTrueDecisions(expected).catch((error) => {
        error.message += `\n\n${expected.program}`;
        throw error;
      });
  },
);
