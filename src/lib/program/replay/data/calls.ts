/** The calls of a program's recursive functions. */
import { NONE } from './dataflow';
import type { Log } from '../../log/contract';

export interface Call {
  parent: number;
  /** The log's `enter` or `cache-hit` record. */
  record: number;
  /** The name that the caller used, which differs from the function's own if that is a wrapper. */
  name: string;
  /** The end of the statement that holds the arguments, or `NONE` if a cache answered the call. */
  argumentsEnd: number;
  /** The dataflow's length when the call began, and when it returned. */
  start: number;
  end: number;
  /**
   * A call that only handed on the results of other calls has `relayed` if its arguments name a cell of
   * its function's memo. Otherwise it has `passed`, and makes no step.
   */
  outcome: 'stored' | 'hit' | 'base' | 'relayed' | 'passed';
  /** The entry that wrote or read the call's cell, or else that of its result or of its arguments. */
  cell: number;
  /** The entry at which the caller used the result of a base case. */
  resultEntry: number;
  /** It ended with a result, and not with an error or a limit. */
  hasResult: boolean;
  /** The call returned the value that it stored. */
  isCellReturned: boolean;
  /** Its arguments do not name the cell that it wrote last, which may be a child's. */
  isCellForeign: boolean;
}

/** The `end` of a call that has not returned lies after every entry. */
const NOT_RETURNED = 2 ** 30;

export const newCall = (
  parent: number,
  record: number,
  argumentsEnd: number,
  start: number,
): Call => ({
  parent,
  record,
  name: '',
  argumentsEnd,
  start,
  end: NOT_RETURNED,
  outcome: 'passed',
  cell: NONE,
  resultEntry: NONE,
  hasResult: false,
  isCellReturned: false,
  isCellForeign: false,
});

/** The sites of the functions that call themselves or each other, or whose results are cached. */
export function recursiveFunctions({ head, sites }: Log): Set<number> {
  const recursive = new Set<number>();
  const openFunctions: number[] = [];
  const openCounts = new Int32Array(head.sites.length);
  for (let record = 0; record < sites.length; record += 1) {
    const site = Math.abs(sites[record]);
    const { role } = head.sites[site];
    if (role === 'enter') {
      // The functions between two calls of one are part of its recursion.
      if (openCounts[site] > 0)
        for (let depth = openFunctions.lastIndexOf(site); depth < openFunctions.length; depth += 1)
          recursive.add(openFunctions[depth]);
      openCounts[site] += 1;
      openFunctions.push(site);
    } else if (role === 'leave') openCounts[openFunctions.pop() ?? 0] -= 1;
    else if (role === 'cache-result') recursive.add(openFunctions.at(-1) ?? NONE);
  }
  return recursive;
}
