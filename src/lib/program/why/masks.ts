/** An index whose bits the program treats as the members of a set. */
import { memoize } from '../../base/memoize';
import { range } from '../../base/numbers';
import type { ProgramTrace } from '../layout/trace';

export interface MaskAxis {
  axis: number;
  /** How many members the largest set could have. */
  width: number;
}

const MOST_BITS = 30;

export const isSmallMask = (value: number | string) =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < 2 ** MOST_BITS;

export const membersOf = (mask: number) => range(0, MOST_BITS).filter((bit) => (mask >> bit) & 1);

export const setText = (mask: number) => `{${membersOf(mask).join(', ')}}`;

export const maskAxesOf = memoize(({ run, grid }: ProgramTrace): MaskAxis[] =>
  (grid?.axes ?? []).flatMap(({ symbol, ticks }, axis) => {
    if (!run.maskNames.includes(symbol) || !ticks.every(isSmallMask)) return [];
    const all = ticks.reduce((union: number, tick) => union | Number(tick), 0);
    return [{ axis, width: all.toString(2).length }];
  }),
);

export const maskAxisAt = (trace: ProgramTrace, axis: number) =>
  maskAxesOf(trace).find((mask) => mask.axis === axis);
