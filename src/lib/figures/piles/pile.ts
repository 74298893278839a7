import type { PointTarget } from '../pointable';
import { range } from '../../base/numbers';

export interface Coin {
  key: string;
  /** The id of the node that the coin stands for, in a tree beside the piles. */
  id?: number;
  look?: 'cancelled' | 'doomed' | 'hollow';
  /** Whether the coin starts a new power-of-two block. */
  isApart?: boolean;
  /** On a block's lowest coin: how many coins the block has, to write beside it. */
  block?: number;
  /** Text for the coin's side. */
  note?: string;
  /** The move of a coin that can be played, but stands for no node. */
  target?: PointTarget;
}

export interface Pile {
  key: string;
  size: number;
  /** The coins, from the bottom up. Without them the pile is drawn as a labelled bar. */
  coins?: Coin[];
  /** Text to show under the pile in place of its size. */
  label?: string;
  /** A second line of text under the pile. */
  remark?: string;
  isFocus?: boolean;
}

/** A hollow coin, above the piles from `first` on. Level 0 is the highest. */
export interface WaitingCoin extends Coin {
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
