import { seeded, type Random } from './random';
import { smallTracer } from './small-tracer';
import type { TraceEvent } from './tracer';

export type Asked<Task> = Task & { number: number };
export type PracticeEvent<Task> = Asked<Task> | { type: 'set-finished'; number?: undefined };

/**
 * A tracer whose events are the tasks that a seed draws. Links and stored marks name a set by its
 * seed, so what a seed draws must never change.
 */
export const practiceTracer = <Task extends TraceEvent>(draw: (random: Random) => Task[]) =>
  smallTracer<number, PracticeEvent<Task>, PracticeEvent<Task>>({
    reader: {
      needsNoText: true,
      read: (_, { seed }) => [seed],
      describe: () => 'One link gives a class the same set',
    },
    *solve(seed) {
      yield* draw(seeded(seed)).map((task, index) => ({ ...task, number: index + 1 }));
      yield { type: 'set-finished' };
    },
    fold: (past) => past[past.length - 1],
    moment: ({ number }) => (number ? `question-${number}` : 'results'),
  });

/** Draws until something suits. */
export function drawUntil<Drawn>(draw: () => Drawn, suits: (drawn: Drawn) => boolean): Drawn {
  for (;;) {
    const drawn = draw();
    if (suits(drawn)) return drawn;
  }
}
