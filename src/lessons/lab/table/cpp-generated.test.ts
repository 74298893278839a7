/** `CHALKTRACE_PROGRAMS=500` makes it a long run, and `CHALKTRACE_SEED` another one. */
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { gnuCompiler } from '$lib/testing/programs';
import { stepsOf } from '$lib/testing/traces';
import { expectTrueArrows } from '../testing/arrows';
import { generatedCpp } from '../testing/cpp-generated';
import { traced } from '../testing/traced';
import tracer from './tracer';

const COUNT = Number(process.env.CHALKTRACE_PROGRAMS ?? 40);
const SEED = Number(process.env.CHALKTRACE_SEED ?? 27);

const gnu = gnuCompiler();
afterAll(gnu.remove);

const programs = fc.sample(generatedCpp, { seed: SEED, numRuns: COUNT, unbiased: true });

test.for([...programs.entries()])(
  'generated program %# prints what g++ prints, and has its writes',
  async ([, { program, toldProgram, input }], context) => {
    const { stdout, stderr } = gnu.run(context, toldProgram, input);
    const { trace, writes, ending } = await traced(program, input);
    expect(ending, program).toMatchObject({ output: stdout, notes: [] });
    expect(
      trace.run.warnings.filter(({ kind }) => kind !== 'right-to-left'),
      program,
    ).toEqual([]);
    expect(writes.map(({ index, value }) => `${index}=${value}\n`).join(''), program).toBe(stderr);
    expect(ending.answer, program).toEqual(input.split(/\s/, 2).map(Number));
    for (const { event } of stepsOf(tracer, trace).map((step) => tracer.frameAt(trace, step)))
      if (event.type === 'cell-written') expectTrueArrows(trace, event.reads);
  },
);
