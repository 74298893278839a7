/** Values from the moves alone: nothing here knows about xor or the +1. */
import { range } from '$lib/trace/numbers';
import { groupsIn, ROOT, solveForest, textWithout } from '../model/forest';
import { mex } from '../model/nimbers';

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

/** Every position that a game can reach, fewest pairs first, so the start is the last. */
export function positionsFrom(start: string): Position[] {
  const movesOf = new Map<string, string[]>([[tidy(start), []]]);
  for (const text of movesOf.keys()) {
    const forest = solveForest(text);
    const moves = new Set(
      range(0, forest.pairs - 1).map((pair) => tidy(textWithout(forest, pair))),
    );
    movesOf.set(text, [...moves]);
    for (const next of moves) if (!movesOf.has(next)) movesOf.set(next, []);
  }
  const texts = [...movesOf.keys()].sort().sort((one, other) => one.length - other.length);
  const positions: Position[] = [];
  for (const text of texts) {
    const moves = (movesOf.get(text) ?? [])
      .map((next) => texts.indexOf(next))
      .sort((one, other) => one - other);
    // The start keeps the reader's own spelling.
    const spelling = text.length === start.length ? start : text;
    positions.push({
      text: spelling,
      moves,
      value: mex(moves.map((move) => positions[move].value)),
    });
  }
  return positions;
}
