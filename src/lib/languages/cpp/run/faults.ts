/** What ended a run, in words. */
import { grouped } from '../../../base/numbers';
import { LIMITS, type WrittenHead } from '../../../program';
import { isStackOverflow } from '../../sandbox/stack-overflow';

export type Fault = NonNullable<WrittenHead['fault']>;

/** A hook throws this to end the program. */
export class Stopped extends Error {
  constructor(
    readonly fault: Partial<Fault>,
    readonly limit?: 'time' | 'output',
  ) {
    super(fault.message);
  }
}

export function outOfRange(name: string, index: number, length: number): Fault {
  const message =
    length === 0
      ? `The index ${index} is out of range, as ${name} is empty.`
      : `The index ${index} is out of range, as those of ${name} go from 0 to ${grouped(length - 1)}.`;
  const advice = 'On a judge this would use some other memory, with no warning and any result.';
  return { message, advice, isMissingCell: true };
}

/** `kind` is the first argument of the hook `failed`. */
export function faultOfKind(kind: string, detail: string): Fault {
  const library = detail.match(/^(\w+) was thrown/)?.[1] ?? 'An exception';
  const faults: Record<string, Fault> = {
    memory: {
      message: `The program needs more than the limit of ${LIMITS.memory / 2 ** 30} GiB of memory.`,
      advice: 'Check the sizes of its arrays, and that the input is the one that it expects.',
      lacks: 'memory',
    },
    exception: {
      message: `The library threw the exception ${library}, which ends the program.`,
      advice: 'A size, a key or a position may be out of range, or a text may not be a number.',
    },
    assertion: { message: 'An assertion failed.' },
    division: {
      message: 'An integer was divided by zero.',
      advice: 'A remainder modulo zero does this too.',
    },
    quotient: { message: 'The smallest integer was divided by −1, and the result does not fit.' },
    conversion: {
      message: 'A decimal number does not fit the integer that it is turned into.',
      advice: 'On a judge this gives a meaningless number. Use a wider type, or only integers.',
    },
    null: {
      message: 'A null pointer was used.',
      advice: 'The object that it should point at does not exist.',
    },
    thrown: { message: 'The program threw an exception, which ends it.' },
    call: {
      message: `A value of the Call is not of its parameter’s type. It must be ${detail}.`,
      isInCall: true,
    },
  };
  return faults[kind];
}

/** For an error that no hook threw. Returns `undefined` if it is not the program's own doing. */
export function faultOfError(error: unknown): Fault | undefined {
  if (isStackOverflow(error))
    return {
      message: 'The program recursed deeper than a browser’s stack allows.',
      advice: 'Check that the recursion reaches a base case. If it does, try a smaller input.',
      lacks: 'browser-stack',
    };
  if (error instanceof WebAssembly.RuntimeError && /unreachable/i.test(error.message))
    return { message: 'The program aborted.' };
  // A hook that follows a wild pointer gets a `RangeError`.
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError)
    return {
      message: 'The program crashed, as it used memory that is not its own.',
      advice:
        'A judge calls this a segmentation fault. A pointer, an iterator or a size may be wrong.',
    };
}
