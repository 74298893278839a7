/** Every coin of a pile is one of the group's own pairs, so that pictures can follow it. */
import { range } from '$lib/base/numbers';
import { groupsIn, insideOf, sizeOf, type Forest } from './forest';
import { blocksOf, survives } from './nimbers';

/** In a larger group the coins are not traced, and just take its first pairs. */
const MOST_TRACED = 64;

/** The pile that a pair's inside merges into, from the bottom coin up. */
export function coinsInside(forest: Forest, pair: number): number[] {
  const inside = insideOf(forest, pair);
  if (sizeOf(forest, pair) > MOST_TRACED) return range(pair + 1, pair + inside).reverse();
  const piles = groupsIn(forest, pair).map((group) => coinsOf(forest, group));
  const sizes = piles.map((pile) => pile.length);
  return blocksOf(inside).flatMap((block) => {
    const pile = piles.find((_, index) => survives(sizes, index, block)) ?? [];
    const below = pile.length - (pile.length % (2 * block));
    return pile.slice(below, below + block);
  });
}

export const coinsOf = (forest: Forest, pair: number) => [...coinsInside(forest, pair), pair];
