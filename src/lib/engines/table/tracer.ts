import { memoize } from '../../base/memoize';
import type { NoOptions, Reader, Tracer } from '../../trace/tracer';
import { fillTable, type FilledTable } from './bottom-up';
import type { Recurrence } from './recurrence';
import { Shape } from './shape';
import { TableSteps, type RecurrenceFrame } from './steps';

export interface StatedTrace<Input> extends FilledTable {
  input: Input;
}

/** A frame, with the table that it is a step of. */
export interface StatedFrame extends RecurrenceFrame {
  steps: TableSteps;
}

export type StatedTracer<Input> = Tracer<Input, StatedTrace<Input>, StatedFrame, NoOptions>;

/** Up to this many cells are also worked out as fractions. */
const MOST_EXACT = 2000;
/** A table of more cells than this is filled in a worker. */
const MOST_LIGHT = 100_000;

/** The tracer of a table that is filled cell by cell. */
export function tableTracer<Input>(
  reader: Reader<Input>,
  recurrenceOf: (input: Input) => Recurrence,
): StatedTracer<Input> {
  const sizeOf = (input: Input) => new Shape(recurrenceOf(input)).size;
  const stepsOf = memoize(
    (trace: StatedTrace<Input>) => new TableSteps(recurrenceOf(trace.input), trace),
  );
  return {
    reader,
    isHeavy: (input) => sizeOf(input) > MOST_LIGHT,
    record: (input, _, report) => ({
      input,
      ...fillTable(recurrenceOf(input), sizeOf(input) <= MOST_EXACT, report),
    }),
    timeline: (trace) => stepsOf(trace).timeline,
    frameAt(trace, step) {
      const steps = stepsOf(trace);
      return { ...steps.frameAt(step), steps };
    },
    *events(trace) {
      for (const { event } of stepsOf(trace).frames()) yield event;
    },
    result: ({ values }) => values[values.length - 1],
  };
}
