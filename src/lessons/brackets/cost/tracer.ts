import { InputError } from '$lib/base/input-error';
import { smallTracer } from '$lib/trace/small-tracer';
import { OPEN } from '../model/forest';
import { stringReader, textOf, type Brackets } from '../model/read-strings';

export type CostOptions = { passing: 'value' | 'reference' };

/** The recursive solution's work so far, in characters. */
export interface CallCost {
  calls: number;
  /** Passed by reference, this is all the work. */
  read: number;
  /** Passed by value, each call adds a copy of the string. */
  copied: number;
}

export type CostEvent =
  | { type: 'string-read'; brackets: number }
  | ({ type: 'call-made' | 'run-finished' | 'size-counted'; brackets: number } & CallCost);

export interface CostFrame {
  event: CostEvent;
  text: string;
  /** Of the run on the reader's own string. */
  work: CallCost;
  /** Finished runs, shortest first. */
  runs: ({ brackets: number } & CallCost)[];
}

export const MOST_BRACKETS = 1_000_000;
const GROWTH = 4;

/** Follows the recursive solution through a string, counting the copies rather than making them. */
export function countWork(text: string, oncall?: (work: CallCost) => void): CallCost {
  const work = { calls: 0, read: 0, copied: 0 };
  const call = () => {
    work.calls += 1;
    work.copied += text.length;
    oncall?.({ ...work });
  };
  call();
  while (work.read < text.length) {
    work.read += 1;
    if (text.charCodeAt(work.read - 1) === OPEN) call();
  }
  return work;
}

export default smallTracer<Brackets, CostEvent, CostFrame, CostOptions>({
  reader: stringReader({ pairs: 16, why: 'for drawing every copy' }),
  options: { passing: { initial: 'value', values: ['value', 'reference'], displayOnly: true } },
  *solve(input) {
    const text = textOf(input);
    const brackets = text.length;
    if (brackets === 0)
      throw new InputError('An empty string costs nothing. Type at least one pair.');
    const calls: CallCost[] = [];
    const total = countWork(text, (work) => calls.push(work));
    yield { type: 'string-read', brackets };
    for (const work of calls) yield { type: 'call-made', brackets, ...work };
    yield { type: 'run-finished', brackets, ...total };
    for (
      let longer = text.repeat(GROWTH);
      longer.length <= MOST_BRACKETS;
      longer = longer.repeat(GROWTH)
    ) {
      yield { type: 'size-counted', brackets: longer.length, ...countWork(longer) };
    }
  },
  fold(past, input) {
    const counts = past.filter((event) => event.type !== 'string-read');
    return {
      event: past[past.length - 1],
      text: textOf(input),
      work: counts.findLast(({ type }) => type !== 'size-counted') ?? {
        calls: 0,
        read: 0,
        copied: 0,
      },
      runs: counts.filter(({ type }) => type !== 'call-made'),
    };
  },
  moment: (event) =>
    event.type === 'call-made'
      ? `call-${event.calls}`
      : event.type === 'string-read'
        ? undefined
        : `size-${event.brackets}`,
  landmark: ({ type }) =>
    type === 'string-read'
      ? 'call by call'
      : type === 'run-finished'
        ? 'longer strings'
        : undefined,
});
