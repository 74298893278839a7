import { shortened } from '../../../base/text';

/** Why a program cannot be run. */
export class Refusal extends Error {
  /** `line` is 0 if the cause is in the Call, or on no line. */
  constructor(
    message: string,
    readonly line = 0,
    readonly isInCall = false,
  ) {
    super(shortened(message, 700));
  }
}
