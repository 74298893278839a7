import type { NoOptions, Reader, Tracer } from '../../trace/tracer';
import { fillTable, type Filled } from './bottom-up';
import type { Recurrence } from './recurrence';
import { Shape } from './shape';
import { TableSteps, type TableFrame } from './steps';

export interface TableTrace<Input> extends Filled {
  input: Input;
}

/** A frame, with the table that it is a step of. */
export interface SteppedFrame extends TableFrame {
  steps: TableSteps;
}

/** Up to this many cells are also worked out as fractions. */
const MOST_EXACT = 2000;
const HEAVY = 100_000;

/** The tracer of a table that is filled cell by cell. */
export function tableTracer<Input>(
  reader: Reader<Input>,
  recurrenceOf: (input: Input) => Recurrence,
): Tracer<Input, TableTrace<Input>, SteppedFrame, NoOptions> {
  const sizeOf = (input: Input) => new Shape(recurrenceOf(input)).size;
  const stepsOf = (trace: TableTrace<Input>) => new TableSteps(recurrenceOf(trace.input), trace);
  return {
    reader,
    isHeavy: (input) => sizeOf(input) > HEAVY,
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
