/** Which call each part of the dataflow belongs to, so that a call's statements can be read in turn. */
import { firstIndex } from '../../../trace/timeline';
import { NONE } from './dataflow';

/** A stretch is a run of entries that one call made with no other call in between. */
export interface Stretches {
  /** The first entry of each stretch. */
  starts: number[];
  /** The stretch of the same call before each one, and the one after it. Either may be `NONE`. */
  earlier: number[];
  later: number[];
}

interface Context {
  stretches: Stretches;
  dataflow: { flags: Uint8Array };
}

/** Adds a stretch that follows `earlier` in its call, and returns its number. */
export function addStretch(stretches: Stretches, start: number, earlier: number): number {
  const stretch = stretches.starts.length;
  stretches.starts.push(start);
  stretches.earlier.push(earlier);
  stretches.later.push(NONE);
  if (earlier !== NONE) stretches.later[earlier] = stretch;
  return stretch;
}

/** Takes the last stretch back, and returns the one before it in its call. */
export function dropStretch({ starts, earlier, later }: Stretches): number {
  starts.pop();
  later.pop();
  const previous = earlier.pop() ?? NONE;
  if (previous !== NONE) later[previous] = NONE;
  return previous;
}

const stretchAt = ({ starts }: Stretches, entry: number) =>
  firstIndex(starts.length, (stretch) => starts[stretch] > entry) - 1;

/** It is given one entry after another, and returns whether to go on. */
type Visitor = (entry: number) => boolean;

/** Visits the entries of the same call before an entry, latest first. */
export function visitBefore({ stretches }: Context, entry: number, visit: Visitor): void {
  const { starts, earlier } = stretches;
  for (let stretch = stretchAt(stretches, entry); stretch !== NONE; stretch = earlier[stretch]) {
    const stop = stretch + 1 < starts.length ? Math.min(entry, starts[stretch + 1]) : entry;
    for (let at = stop - 1; at >= starts[stretch]; at -= 1) if (!visit(at)) return;
  }
}

/** Visits the entries of the same call after an entry, earliest first. */
export function visitAfter({ stretches, dataflow }: Context, entry: number, visit: Visitor): void {
  const { starts, later } = stretches;
  for (let stretch = stretchAt(stretches, entry); stretch !== NONE; stretch = later[stretch]) {
    const stop = stretch + 1 < starts.length ? starts[stretch + 1] : dataflow.flags.length;
    for (let at = Math.max(entry + 1, starts[stretch]); at < stop; at += 1) if (!visit(at)) return;
  }
}
