import type { Game } from '$lib/engines/game/game';
import { sideBySide } from '$lib/engines/game/match';
import { listed, range } from '$lib/base/numbers';

export const describePiles = (piles: number[]) =>
  `${piles.length > 1 ? 'Piles' : 'A pile'} of ${listed(piles)}`;

/** A move names a pile, from 1, and the coins left in it. */
export const pileMove = (pile: number, left: number) => `${pile + 1}-${left}`;
export function readPileMove(move: string): { pile: number; left: number } {
  const [pile, left] = move.split('-').map(Number);
  return { pile: pile - 1, left };
}

export const NIM_PILE: Game<number> = {
  moves: (size) => range(1, size).map((take) => [size - take]),
};
export const NIM = sideBySide(NIM_PILE);
