/** `CHALKTRACE_PROGRAMS=5000` makes it a long run, and `CHALKTRACE_SEED` another one. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { callNameOf, NONE, resultOfCall } from '$lib/program';
import { wholeTree } from '$lib/scenes/table/recursion/branches';
import { outcomeOf } from '$lib/testing/runs';
import { questionsAt, stepsOf } from '$lib/testing/traces';
import { resolveStep, spellStep } from '$lib/trace/timeline';
import { generatedRecursion, recordCallsInPython } from '../testing/generated-recursions';
import scene from './scene';
import tracer from './tracer';

const COUNT = Number(process.env.CHALKTRACE_PROGRAMS ?? 60);
const SEED = Number(process.env.CHALKTRACE_SEED ?? 26);
const BATCH = 20;

const flattened = (calls) => calls.flatMap((call) => [call, ...flattened(call.children)]);

/** What a memo would leave of the calls. */
function folded(calls, known = new Set()) {
  return calls.map((call) => {
    const children = known.has(call.name) ? [] : folded(call.children, known);
    known.add(call.name);
    return { ...call, children };
  });
}

/** The tree that is drawn where there is room for all of it. */
function drawnRoots({ callTrace }) {
  const { recursion, tree } = callTrace;
  const callOf = ({ node, children }) => ({
    name: callNameOf(recursion, tree.calls[node]),
    result: resultOfCall(recursion, tree.calls[node])?.text ?? 'None',
    children: children.map(callOf),
  });
  const root = wholeTree(callTrace, { columns: 10_000, rows: 100 });
  return (root.node === NONE ? root.children : [root]).map(callOf);
}

function expectEveryStepTold(trace) {
  const timeline = tracer.timeline(trace);
  for (const step of stepsOf(tracer, trace)) {
    const frame = tracer.frameAt(trace, step);
    const narration = scene.narrate(frame, {});
    // Only a base case has a test to tell. A bare `return` is not logged, so none leads to it.
    const hasTest = frame.type === 'base-returned' && !trace.run.source.includes('result = None');
    const tests = narration.caption.match(/The test .*?\.(?= |$)/g) ?? [];
    const baseTest = expect.stringMatching(/ < 2 holds: (-\d|0|1) < 2\.$/);
    expect(tests).toEqual(hasTest ? [baseTest] : []);
    expect(JSON.stringify(narration)).not.toMatch(/undefined|NaN|chalk\./);
    expect(resolveStep(timeline, spellStep(timeline, step))).toBe(step);
    for (const { judge, solution } of questionsAt(scene, trace, step))
      expect(judge(solution).outcome).toBe('right');
  }
}

async function expectTrueCalls({ program, memo }, { roots, output }) {
  const all = flattened(roots);
  const distinct = new Map(all.map(({ name, result }) => [name, result]));
  const counts = { output, calls: `${all.length}`, distinct: distinct.size };
  const traceIn = async (view, more) =>
    (await outcomeOf(tracer, program, '', { view, ...more })).trace;
  for (const [view, expected] of [
    ['plain', roots],
    ['memo', folded(roots)],
  ]) {
    const trace = await traceIn(view);
    expect(trace.shown.view).toBe(view);
    expect(drawnRoots(trace)).toEqual(expected);
    expect([...tracer.events(trace)].at(-1)).toMatchObject(counts);
    expectEveryStepTold(trace);
  }
  if (memo !== 'none' || all[0].result === 'None') return;

  const events = [...tracer.events(await traceIn('table'))];
  const cells = events.filter(({ type }) => type === 'cell-written');
  const results = [...distinct].filter(([name]) => name.startsWith('f')).map(([, value]) => value);
  expect(events[0]).toMatchObject({ table: 'f', shape: 'calls' });
  expect(new Set(cells.map(({ index }) => `${index}`)).size).toBe(results.length);
  expect(cells.map(({ value }) => `${value}`).sort()).toEqual(results.sort());
  expect((await traceIn('memo', { memo: 'f,g' })).run.output).toBe(output);
}

const samples = fc.sample(generatedRecursion, { seed: SEED, numRuns: COUNT });
const starts = Array.from({ length: Math.ceil(COUNT / BATCH) }, (_, batch) => batch * BATCH);

test.for(starts)(
  'generated recursions from %i make the calls that python3 makes',
  { timeout: 120_000 },
  async (start, context) => {
    const batch = samples.slice(start, start + BATCH);
    const recordings = recordCallsInPython(
      context,
      batch.map(({ plain }) => plain),
    );
    for (const [at, sample] of batch.entries())
      await expectTrueCalls(sample, recordings[at]).catch((error) => {
        error.message += `\n\n${sample.program}`;
        throw error;
      });
  },
);
