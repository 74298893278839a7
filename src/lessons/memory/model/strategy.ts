import { range } from '$lib/base/numbers';
import type { Random } from '$lib/base/random';
import type { Branch, State } from './recurrence';

/** The rank of each card, from left to right. */
export type Deal = number[];

/** The editorial's four steps: unknown card, its known partner, another unknown, a pair just found. */
export type Rule = 1 | 2 | 3 | 4;

export const orderedDeal = (cards: number): Deal => range(0, cards - 1).map((card) => card >> 1);

/** Renames the ranks in the order they first appear. */
export function relabel(deal: (number | string)[]): Deal {
  const names = [...new Set(deal)];
  return deal.map((rank) => names.indexOf(rank));
}

export const shuffledDeal = (cards: number, random: Random) => random.shuffle(orderedDeal(cards));

/** From one unknown card to the next time that the strategy picks one. */
export interface Round {
  from: State;
  to: State;
  branch: Branch;
  first: number;
  second: number;
  /** In P3, the known card that the second matches. */
  partner?: number;
}

/** The strategy on one deal, taking unknown cards from left to right. */
export function* playRounds(deal: Deal): Generator<Round> {
  const seenAt = new Map<number, number>();
  let from = { cards: deal.length, known: 0 };
  for (let next = 0; next < deal.length;) {
    const first = next++;
    const known = seenAt.get(deal[first]);
    const second = known ?? next++;
    const partner = known === undefined ? seenAt.get(deal[second]) : undefined;
    const branch =
      known !== undefined ? 1 : deal[first] === deal[second] ? 2 : partner !== undefined ? 3 : 4;
    seenAt.set(deal[first], first).set(deal[second], second);
    if (branch < 4) seenAt.delete(deal[second]);
    const to = { cards: from.cards - (branch < 4 ? 2 : 0), known: seenAt.size };
    yield { from, to, branch, first, second, partner };
    from = to;
  }
}

/** How many moves the strategy takes. The same play as `playRounds`, fast enough to repeat. */
export function movesFor(deal: Deal, isSeen = new Uint8Array(Math.max(0, ...deal) + 1)): number {
  isSeen.fill(0);
  let moves = 0;
  for (let next = 0; next < deal.length; moves += 1) {
    const first = deal[next++];
    if (isSeen[first]) continue;
    const second = deal[next++];
    if (isSeen[second]) moves += 1;
    isSeen[first] = isSeen[second] = 1;
  }
  return moves;
}

export const MOST_CARDS_PLAYED_OUT = 12;

/** Every way to pair off the cards. Renaming ranks changes no game, so each is as likely as any. */
export function* allDeals(cards: number): Generator<Deal> {
  if (cards === 0) return yield [];
  for (const smaller of allDeals(cards - 2)) {
    const rank = cards / 2 - 1;
    for (const place of range(0, cards - 2)) yield [rank, ...smaller.toSpliced(place, 0, rank)];
  }
}

/** How many deals take each number of moves. */
export function playOutAll(cards: number): number[] {
  const tally = range(0, cards).map(() => 0);
  for (const deal of allDeals(cards)) tally[movesFor(deal)] += 1;
  return tally;
}
