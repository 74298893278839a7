import type { pointable } from '../pointable';
import { range } from '../../base/numbers';

export interface Coin {
  key: string;
  /** The node of a tree beside it that it stands for. */
  id?: number;
  look?: 'cancelled' | 'doomed' | 'hollow';
  /** Starts a new power-of-two block. */
  isApart?: boolean;
  /** On a block's lowest coin: how many coins the block has, to write beside it. */
  block?: number;
  /** Written on its side. */
  note?: string;
  /** For a coin that is played, and stands for no node. */
  handlers?: ReturnType<typeof pointable>;
}

export interface Pile {
  key: string;
  size: number;
  /** From the bottom up. Without them the pile is a labelled bar. */
  coins?: Coin[];
  /** Written under it, in place of its size. */
  label?: string;
  /** A second line under it. */
  remark?: string;
  isFocus?: boolean;
}

/** A hollow coin, above the piles from `first` on. Level 0 is the highest. */
export interface Waiting extends Coin {
  first: number;
  level: number;
}

export const pileOf = (
  key: string,
  size: number,
  styleOf: (height: number) => Partial<Coin> = () => ({}),
): Pile => ({
  key,
  size,
  coins: range(0, size - 1).map((height) => ({ key: `${key}-${height}`, ...styleOf(height) })),
});
