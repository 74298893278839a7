import { seeded, type DrawTasks } from '../base/random';
import { smallTracer } from './small-tracer';
import type { TraceEvent } from './tracer';

type Step<Task> = (Task & { number: number }) | { type: 'set-finished'; number?: undefined };

/** Adapts a practice set to the player and the command: one step a task, and then the results. */
export default function practiceTracer<Task extends TraceEvent>(drawTasks: DrawTasks<Task>) {
  return smallTracer<number, Step<Task>, Step<Task>>({
    reader: {
      read: (_, { seed }) => [seed],
      describe: () => 'One link gives a class the same set',
    },
    solve: (seed) => [
      ...drawTasks(seeded(seed)).map((task, index) => ({ ...task, number: index + 1 })),
      { type: 'set-finished' },
    ],
    fold: (past) => past[past.length - 1],
    moment: ({ number }) => (number ? `question-${number}` : 'results'),
  });
}
