import { listed, range } from '$lib/trace/numbers';
import type { Rules } from './game';
import { xorOf } from './nimbers';

export const describePiles = (piles: number[]) =>
  `${piles.length > 1 ? 'Piles' : 'A pile'} of ${listed(piles)}`;

/** A move names a pile, from 1, and the coins left in it. */
export const pileMove = (pile: number, left: number) => `${pile + 1}-${left}`;
export function readPileMove(move: string): { pile: number; left: number } {
  const [pile, left] = move.split('-').map(Number);
  return { pile: pile - 1, left };
}

/** Piles side by side, given what a move may leave of one pile and what one pile is worth. */
export const pileRules = (
  leavesOf: (size: number) => number[],
  valueOf: (size: number) => number,
): Rules<number[]> => ({
  moves: (piles) =>
    piles.flatMap((size, pile) => leavesOf(size).map((left) => pileMove(pile, left))),
  after(piles, move) {
    const { pile, left } = readPileMove(move);
    return piles.with(pile, left);
  },
  value: (piles) => xorOf(piles.map(valueOf)),
});

export const NIM = pileRules(
  (size) => range(0, size - 1).reverse(),
  (size) => size,
);
