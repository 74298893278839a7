import { groupAfter, insideOf, ROOT, type Forest } from './forest';

export interface Targets {
  /** The pairs that a target reaches, in order. None if the position is lost. */
  visited: Int32Array;
  /** By pair: the value that its group must take for the whole string to be worth 0. */
  wanted: Int32Array;
}

/** What the groups inside a pair must xor to after the move. */
export const targetInside = ({ wanted }: Pick<Targets, 'wanted'>, pair: number) =>
  pair === ROOT ? 0 : wanted[pair] - 1;

/** Passes the target 0 down the forest, in one pass. */
export function passTargets(forest: Forest): Targets {
  const visited = new Int32Array(forest.pairs);
  const wanted = new Int32Array(forest.pairs);
  const targets = { wanted };
  let count = 0;
  for (let pair = 0; pair < forest.pairs && forest.grundy !== 0; count += 1) {
    const level = forest.parent[pair];
    visited[count] = pair;
    wanted[pair] = forest.value[pair] ^ insideOf(forest, level) ^ targetInside(targets, level);
    // Only deleting a group makes it worth 0, so nothing inside it can win as well.
    pair = wanted[pair] === 0 ? groupAfter(forest, pair) : pair + 1;
  }
  return { visited: visited.subarray(0, count), wanted };
}

export function winningPairs(
  forest: Forest,
  { visited, wanted } = passTargets(forest),
): Int32Array {
  return visited.filter((pair) => wanted[pair] === 0);
}
