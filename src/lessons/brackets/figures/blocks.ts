import type { Coin } from '$lib/figures/piles/pile';
import { blocksOf } from '../model/nimbers';

/** How the coin at a height is drawn in a pile that is cut into blocks, the largest lowest. */
export function inBlocks(size: number, height: number): Partial<Coin> {
  const block = blocksOf(size).find((one) => size - (size % (2 * one)) === height);
  return block ? { block, isApart: height > 0 } : {};
}
