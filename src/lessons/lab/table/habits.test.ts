import { expect, test } from 'vitest';
import { narrate } from '$lib/scenes/table/traced/words';
import { runPython } from '$lib/testing/programs';
import { outcomeOf } from '$lib/testing/runs';
import { questionsAt, stepsOf } from '$lib/testing/traces';
import { resolveStep, spellStep } from '$lib/trace/timeline';
import { HABITS } from '../testing/habits';
import scene from './scene';
import tracer from './tracer';

test.for(Object.entries(HABITS))('%s', async ([, habit], context) => {
  const { program, input = '', call = '', table = 'dp' } = habit;
  const { trace } = await outcomeOf(tracer, program, input, { call });
  const events = [...tracer.events(trace)];
  expect(events[0]).toMatchObject({ type: 'table-found', table, others: habit.others ?? [] });
  expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(habit.events ?? []));
  if (habit.shape) expect(trace.grid.axes.map(({ ticks }) => ticks.length)).toEqual(habit.shape);
  expect(trace.isPushing).toBe(!!habit.isPushing);

  for (const [cell, reads] of Object.entries(habit.reads)) {
    const write = events.findLast(
      ({ type, index }) => type === 'cell-written' && `${index}` === cell,
    );
    const named = write.reads.map(
      (read) => `${read.table === table ? '' : `${read.table} `}${read.index}`,
    );
    expect(named.join('; ')).toBe(reads);
  }
  const timeline = tracer.timeline(trace);
  for (const step of stepsOf(tracer, trace)) {
    expect(JSON.stringify(narrate(tracer.frameAt(trace, step)))).not.toMatch(
      /undefined|NaN|chalk\./,
    );
    expect(resolveStep(timeline, spellStep(timeline, step))).toBe(step);
    for (const { judge, solution } of questionsAt(scene, trace, step))
      expect(judge(solution).outcome).toBe('right');
  }
  const output = habit.output ?? runPython(context, program, `${input}\n`);
  expect(events.at(-1)).toMatchObject({ type: 'program-ended', output, notes: [] });
});
