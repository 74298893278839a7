/** The calls of a program's recursive functions. */
import { NONE } from './dataflow';
import type { Log } from '../log/contract';

export interface Call {
  parent: number;
  /** What its caller called it, which a decorator's inner function does not know. */
  name: string;
  /** The end of the statement that holds its arguments, or `NONE` for a hit in `functools`' cache. */
  entered: number;
  /** The dataflow's length as it began, and as it returned. */
  start: number;
  end: number;
  /** `passed` is a call that only handed on what others found. */
  outcome: 'stored' | 'hit' | 'base' | 'passed';
  /** The entry that wrote or read its cell. For a base case, its result. */
  cell: number;
  /** Of a base case: the entry at which its caller took the result. */
  taken: number;
  /** It returned the value that it stored. */
  isCellReturned: boolean;
}

export const newCall = (parent: number, entered: number, start: number): Call => ({
  parent,
  name: '',
  entered,
  start,
  end: 2 ** 30,
  outcome: 'passed',
  cell: NONE,
  taken: NONE,
  isCellReturned: false,
});

/** The sites of the functions that call themselves, or that a cache is around. */
export function recursiveFunctions({ head, sites }: Log): Set<number> {
  const found = new Set<number>();
  const openFunctions: number[] = [];
  const openCounts = new Int32Array(head.sites.length);
  for (let record = 0; record < sites.length; record += 1) {
    const site = Math.abs(sites[record]);
    const { role } = head.sites[site];
    if (role === 'enter') {
      if (openCounts[site] > 0) found.add(site);
      openCounts[site] += 1;
      openFunctions.push(site);
    } else if (role === 'leave') openCounts[openFunctions.pop() ?? 0] -= 1;
    else if (role === 'cache-result') found.add(openFunctions.at(-1) ?? NONE);
  }
  return found;
}
