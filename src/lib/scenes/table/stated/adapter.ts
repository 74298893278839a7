import type { StatedFrame, StatedTrace, StatedTracer } from '../../../engines/table/tracer';
import type { NoOptions } from '../../../trace/tracer';
import type { TableAdapter } from '../adapter';
import { statedPicture } from './picture';
import { questionsAt } from './questions';
import { narrate } from './words';

/** Reads a recurrence that was stated to `tableTracer`. */
export const statedAdapter = <Input>(
  tracer: StatedTracer<Input>,
): TableAdapter<StatedTrace<Input>, StatedFrame, NoOptions> => ({
  // A trace is plain data, so only a frame has the recurrence.
  pictureOf: (trace) => statedPicture(tracer.frameAt(trace, 0).steps),
  narrate,
  questionsAt,
});
