/** `CHALKTRACE_PROGRAMS=5000` makes it a long run, and `CHALKTRACE_SEED` another one. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcomeOf } from '$lib/testing/runs';
import { drawnOnGraph } from '../testing/drawn-graph';
import { generatedGraphProgram } from '../testing/generated-graphs';
import { ordinaryProgram } from '../testing/ordinary-programs';
import tracer from './tracer';

const COUNT = Number(process.env.CHALKTRACE_PROGRAMS ?? 100);
const SEED = Number(process.env.CHALKTRACE_SEED ?? 26);
const timeout = 2000 * COUNT;

const asTexts = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, `${value}`]));

async function forEachProgram(arbitrary, check) {
  for (const generated of fc.sample(arbitrary, { seed: SEED, numRuns: COUNT })) {
    const { program, input, table = '' } = generated;
    const { trace } = await outcomeOf(tracer, program, input, { table });
    try {
      expect(trace.run.ending).toBeUndefined();
      const [found] = tracer.events(trace);
      check(generated, trace, found);
    } catch (error) {
      error.message += `\n\n${program}\n\n${input}`;
      throw error;
    }
  }
}

test('a table is drawn on its own edges, with the values of brute force', { timeout }, () =>
  forEachProgram(generatedGraphProgram, ({ shape, edges, values }, trace, found) => {
    expect(found.shape).toBe(shape);
    expect(found.edges.toSorted()).toEqual(edges.toSorted());
    const drawn = drawnOnGraph(trace).values;
    expect([...drawn.keys()].sort()).toEqual([...values.keys()].sort());
    for (const [vertex, expected] of values) expect(drawn.get(vertex)).toEqual(asTexts(expected));
  }),
);

test('an ordinary table is no graph, even if its input could be read as one', { timeout }, () =>
  forEachProgram(ordinaryProgram, (_, trace, found) => {
    expect(['tree', 'graph']).not.toContain(found.shape);
    expect(found.edges).toBeUndefined();
  }),
);
