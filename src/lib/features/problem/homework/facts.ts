/**
 * What a task hides and shows. Two inputs' tables may share cells, as those of Fibonacci numbers do,
 * so a cell is known by its name and its value, whichever input it is of.
 */
import { range } from '../../../base/numbers';
import { NONE, valueIn, type ProgramTrace } from '../../../program';
import type { Facts } from '../../../quiz/practice-set';
import { nameOfPlace } from '../../../scenes/table/traced/sheet';

interface Cells {
  trace: ProgramTrace;
  /** The cell that is asked about, which may be `NONE`, and a time at which it has its value. */
  place: number;
  solvedAt: number;
  /** The time at which the figure shows the table, if it does. */
  shownAt?: number;
}

function cellFacts({ run, grid }: ProgramTrace, places: number[], time: number): string[] {
  return places.flatMap((place) => {
    const value = grid && place !== NONE && valueIn(run, grid, place, time);
    return value ? [`${nameOfPlace(run, grid, place)} = ${value.text}`] : [];
  });
}

export function factsOf(input: string, cells?: Cells): Facts {
  const hides = [`input ${input}`];
  if (!cells) return { hides, shows: hides };
  const { trace, place, solvedAt, shownAt } = cells;
  hides.push(...cellFacts(trace, [place], solvedAt));
  const places = range(0, (trace.grid?.lastWrites.length ?? 0) - 1);
  const shown = shownAt === undefined ? [] : cellFacts(trace, places, shownAt);
  return { hides, shows: [...hides, ...shown] };
}
