/** Tells an index that comes out negative by mistake from one that right programs rely on. */
import { Flag, hasFlag } from './ledger';
import { onceForEach } from './once';
import { isSameRead } from './sources';
import type { ProgramTrace } from './trace';
import { LEAST_FAR } from './values';
import { winnersOf } from './winners';
import { testsOwnCell } from './writes';

/** The keys and the last row that a table's steps write without counting from the end. */
const writtenPart = onceForEach(({ run: { ledger, sites, strips }, acts }: ProgramTrace) => {
  const keys = new Set<number>();
  let lastRow = -Infinity;
  for (const write of acts) {
    if (write < 0 || hasFlag(ledger, write, Flag.fromEnd) || sites[ledger.sites[write]].deliberate)
      continue;
    keys.add(ledger.keys[write]);
    lastRow = Math.max(lastRow, strips[ledger.strips[write]].key);
  }
  return { keys, lastRow };
});

/** Cells past all that are written are padding, and `% n` in an index beside it means a ring. */
export function isWrappedByMistake(trace: ProgramTrace, entry: number, reads: number[]): boolean {
  const { ledger, sites, source, strips } = trace.run;
  const textOf = (read: number) => source.slice(...sites[ledger.sites[read]].span);
  const isRing = reads.some((read) => /%(?! ?2\b)/.test(textOf(read)));
  const { keys, lastRow } = writtenPart(trace);
  return !isRing && keys.has(ledger.keys[entry]) && strips[ledger.strips[entry]].key <= lastRow;
}

/**
 * Whether a read that wraps round to a cell's starting value gets what padding would have given it.
 * A 0 that wins a `min` does not. Nor does one that stands in for a missing test, as in `dp[j - w]`.
 */
export function isAsGoodAsPadding({ run }: ProgramTrace, write: number, read: number): boolean {
  const { ledger, sites, source } = run;
  const value = ledger.values[read];
  const hasWon = winnersOf(run, write, { isWanted: () => true }).some(({ entry }) =>
    isSameRead(ledger, entry, read),
  );
  if (!hasWon || Math.abs(value) >= LEAST_FAR) return true;
  if (value !== 0) return false;
  const { options, within, span } = sites[ledger.sites[read]];
  const choices = [...options.map(([pick]) => pick), within].map((site) => sites[site].name);
  if (choices.includes('min')) return false;
  const isChosen = choices.includes('max') || testsOwnCell(run, write);
  const isStepFixed = !/-\s*[^\d\s]/.test(source.slice(...span));
  return !isChosen || isStepFixed;
}
