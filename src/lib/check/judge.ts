import type { Reader } from '../trace/tracer';
import type { Problem } from './problem';

/** A lesson's problem as the contest poses it, for `chalktrace solve`. */
export interface Judge<Input = unknown> {
  reader: Reader<Input>;
  /** For `chalktrace check`. */
  problem?: Problem;
  /** For each case the line that a judge expects, or with `inFull` an object to print as JSON. */
  answers(inputs: Input[], inFull: boolean): Iterable<string | object>;
}
