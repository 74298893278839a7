import { counted, listed, range } from '$lib/trace/numbers';
import { quote, Refusal } from '$lib/trace/refusal';
import { plain } from '$lib/trace/text';
import type { Rules } from './game';
import { xorOf } from './nimbers';

export interface CountRule {
  /** What one number is, such as "pile". */
  noun: string;
  least: number;
  most: number;
  mostMany: number;
  example: string;
}

/** A list of small whole numbers, with any of the usual words and separators between them. */
export function readCounts(
  typed: string,
  { noun, least, most, mostMany, example }: CountRule,
  offset = 0,
): number[] {
  const counts = [];
  for (const { 0: word, index } of plain(typed).matchAll(/[^\s,;:=()[\]{}"'+]+/g)) {
    const span = { at: offset + index, length: word.length };
    if (/^(piles?|heaps?|coins?|take|moves?|and|or|of)$/i.test(word)) continue;
    if (!/^\d+$/.test(word))
      throw new Refusal(
        `${quote(word)} is not a count of coins. Type something like ${example}.`,
        span,
      );
    if (+word < least || +word > most) {
      throw new Refusal(
        `The limit here is ${least} to ${most} coins in a ${noun}. Change ${quote(word)}.`,
        span,
      );
    }
    if (counts.push(+word) > mostMany)
      throw new Refusal(`The limit here is ${counted(mostMany, noun)}. Leave some out.`, span);
  }
  if (counts.length === 0) throw new Refusal(`Type at least one ${noun}, as in ${example}.`);
  return counts;
}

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
