/** Values from the moves alone: nothing here knows about xor or the +1. */
import { Analysis } from '$lib/engines/game/game';
import { range } from '$lib/base/numbers';
import { groupsIn, ROOT, solveForest, textWithout } from './forest';

export interface Position {
  text: string;
  /** The positions one move away, by their place in the list. */
  moves: number[];
  value: number;
}

/** The order of neighbouring groups changes no move, so all orders share one spelling. */
export function tidy(text: string): string {
  const forest = solveForest(text);
  const inside = (pair: number): string =>
    groupsIn(forest, pair)
      .map((group) => `(${inside(group)})`)
      .sort()
      .join('');
  return inside(ROOT);
}

/** What deleting each pair leaves, by pair. */
export function movesFrom(text: string): string[] {
  const forest = solveForest(text);
  return range(0, forest.pairs - 1).map((pair) => textWithout(forest, pair));
}

/** A move leaves one string: its groups are not taken apart. */
const moves = (text: string) => movesFrom(text).map((left) => [tidy(left)]);

/** Gives a function that values a string, and keeps what it has found. */
export function mexValuer(): (text: string) => number {
  const analysis = new Analysis({ moves });
  return (text) => analysis.valueOf(tidy(text));
}

/** Every position that a game can reach, fewest pairs first, so the start is the last. */
export const positionsFrom = (start: string): Position[] =>
  new Analysis({ moves })
    .graphFrom(tidy(start), (one, other) => one.length - other.length || (one < other ? -1 : 1))
    .map(({ position, moves, value }) => ({
      // The start keeps the reader's own spelling.
      text: position.length === start.length ? start : position,
      moves: moves.flat().sort((one, other) => one - other),
      value,
    }));
