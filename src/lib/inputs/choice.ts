/** What is asked for each value of an input that is being made. */
import { range } from '../base/numbers';
import type { Variable } from './description/description';
import { within, type Range } from './description/expression';

export interface Choice extends Range {
  name: string;
  /**
   * Beside a variable's role: a `letter` of a string, a `bracket`, or the `rank` of a number in a
   * permutation. A graph asks for its `form`, then for each `edge`, and then for `labels`.
   */
  role: Variable['role'] | 'letter' | 'bracket' | 'rank' | 'form' | 'edge' | 'labels';
  /** Its position, from 0, among the `count` values that are like it. */
  index: number;
  count: number;
}

/** What it gives is moved into the choice's range. */
export type Chooser = (choice: Choice) => bigint;

/** The value nearest to 0. */
export const simplestIn = (values: Range) => within(0n, values);

/** Each item's rank from 1. Of equal items, the earlier has the lower rank. */
export function ranksOf(items: bigint[]): bigint[] {
  const order = range(0, items.length - 1).sort((first, second) =>
    Number(items[first] - items[second]),
  );
  const ranks = [...items];
  for (const [rank, at] of order.entries()) ranks[at] = BigInt(rank + 1);
  return ranks;
}
