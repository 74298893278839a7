/** Tells an index that comes out negative by mistake from one that right programs rely on. */
import { Flag, hasFlag } from '../replay/data/dataflow';
import { memoize } from '../../base/memoize';
import { isWriteAction } from './actions';
import { isSameRead } from '../replay/data/sources';
import type { ProgramTrace } from './trace';
import { SMALLEST_SENTINEL } from '../replay/values';
import { winnersOf } from '../replay/winners';
import { testsOwnCell } from './writes';

/** The keys and the last row that a table's steps write without counting from the end. */
const writtenPart = memoize(({ run: { dataflow, sites, containers }, actions }: ProgramTrace) => {
  const keys = new Set<number>();
  let lastRow = -Infinity;
  for (const write of actions) {
    if (
      !isWriteAction(write) ||
      hasFlag(dataflow, write, Flag.fromEnd) ||
      sites[dataflow.sites[write]].isFromEnd
    )
      continue;
    keys.add(dataflow.keys[write]);
    lastRow = Math.max(lastRow, containers[dataflow.containers[write]].key);
  }
  return { keys, lastRow };
});

/**
 * A wrapped index is no mistake if it lands in padding past all written cells, or if `% n` makes a
 * ring.
 */
export function isWrappedByMistake(trace: ProgramTrace, entry: number, reads: number[]): boolean {
  const { dataflow, sites, containers } = trace.run;
  const isRing = reads.some((read) => sites[dataflow.sites[read]].isCircular);
  const { keys, lastRow } = writtenPart(trace);
  return (
    !isRing &&
    keys.has(dataflow.keys[entry]) &&
    containers[dataflow.containers[entry]].key <= lastRow
  );
}

/**
 * Whether a read that wraps round to an initial value does no more harm than padding would. A 0
 * that wins a `min` does harm. So does a 0 that is read because a bounds check is missing, as in
 * `dp[j - w]`.
 */
export function isAsGoodAsPadding({ run }: ProgramTrace, write: number, read: number): boolean {
  const { dataflow, sites } = run;
  const value = dataflow.values[read];
  const hasWon = winnersOf(run, write, { isWanted: () => true }).some(({ entry }) =>
    isSameRead(dataflow, entry, read),
  );
  if (!hasWon || Math.abs(value) >= SMALLEST_SENTINEL) return true;
  if (value !== 0) return false;
  const { options, aggregate, hasVariableOffset } = sites[dataflow.sites[read]];
  const choices = [...options.map(([choice]) => choice), aggregate].map(
    (site) => sites[site]?.selects,
  );
  if (choices.includes('min')) return false;
  const isChosen = choices.includes('max') || testsOwnCell(run, write);
  return !isChosen || !hasVariableOffset;
}
