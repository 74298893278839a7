/** The level outside every pair. */
export const ROOT = -1;
export const OPEN = '('.charCodeAt(0);

/**
 * A solved string. Pairs are numbered as they open, so the pairs inside one follow it in a run.
 * `parent` and `before` link up to give the scan's whole stack at any bracket.
 */
export interface Forest {
  pairs: number;
  grundy: number;
  /** By position in the string, from 0. */
  pairAt: Int32Array;
  open: Int32Array;
  close: Int32Array;
  parent: Int32Array;
  /** g of the pair with everything inside it. */
  value: Int32Array;
  /** The xor of the groups to its left, on its own level. */
  before: Int32Array;
  /** By pair, if the forest was given as an edge list: the vertex at the lower end of its edge. */
  vertices?: Int32Array;
}

/** The O(N) scan, keeping what it learns about each pair. */
export function solveForest(text: string): Forest {
  const pairs = text.length / 2;
  const [open, close, parent, value, before] = Array.from(
    { length: 5 },
    () => new Int32Array(pairs),
  );
  const pairAt = new Int32Array(text.length);
  let inner = ROOT;
  let running = 0;
  for (let at = 0, next = 0; at < text.length; at += 1) {
    if (text.charCodeAt(at) === OPEN) {
      open[next] = at;
      parent[next] = inner;
      before[next] = running;
      pairAt[at] = inner = next;
      next += 1;
      running = 0;
    } else {
      pairAt[at] = inner;
      close[inner] = at;
      value[inner] = running + 1;
      running = before[inner] ^ (running + 1);
      inner = parent[inner];
    }
  }
  return { pairs, grundy: running, pairAt, open, close, parent, value, before };
}

export const grundyOf = (text: string) => solveForest(text).grundy;
export const winnerOf = (grundy: number) => (grundy === 0 ? 'Bob' : 'ATM');

/** The pairs in a group, itself included. */
export const sizeOf = ({ open, close }: Forest, pair: number) => (close[pair] - open[pair] + 1) / 2;
/** How many pairs enclose a pair. */
export const depthOf = ({ open }: Forest, pair: number) => 2 * pair - open[pair];
export const opensAt = ({ open, pairAt }: Forest, at: number) => open[pairAt[at]] === at;

/** How many pairs are open once `read` brackets have been read. */
export const depthAfter = (forest: Forest, read: number) =>
  read === 0 ? 0 : depthOf(forest, forest.pairAt[read - 1]) + Number(opensAt(forest, read - 1));

/** The xor of the groups inside a pair, or of the whole string's. */
export const insideOf = (forest: Forest, pair: number) =>
  pair === ROOT ? forest.grundy : forest.value[pair] - 1;

/** Neighbouring groups on one level, from the first to the last. */
export type Run = readonly [first: number, last: number];

export function runInside(forest: Forest, pair: number): Run | undefined {
  const end = pair === ROOT ? 2 * forest.pairs : forest.close[pair];
  const start = pair === ROOT ? 0 : forest.open[pair] + 1;
  return start < end ? [pair + 1, forest.pairAt[end - 1]] : undefined;
}
export const groupAfter = (forest: Forest, pair: number) => pair + sizeOf(forest, pair);
export const groupBefore = ({ open, pairAt }: Forest, pair: number) => pairAt[open[pair] - 1];
export const xorOfRun = ({ before, value }: Forest, [first, last]: Run) =>
  before[first] ^ before[last] ^ value[last];

/** The first `most` groups directly inside a pair. */
export function groupsIn(forest: Forest, pair: number, most = Infinity): number[] {
  const [first, last] = runInside(forest, pair) ?? [0, -1];
  const groups = [];
  for (
    let group = first;
    group <= last && groups.length < most;
    group = groupAfter(forest, group)
  ) {
    groups.push(group);
  }
  return groups;
}

/** The longest path down from a pair, counted in pairs. It costs the group's size. */
export function heightOf(forest: Forest, pair: number): number {
  const end = pair === ROOT ? forest.pairs : groupAfter(forest, pair);
  let deepest = -1;
  for (let inner = Math.max(pair, 0); inner < end; inner += 1) {
    deepest = Math.max(deepest, depthOf(forest, inner));
  }
  return deepest + 1 - (pair === ROOT ? 0 : depthOf(forest, pair));
}

/** The brackets from one position up to, but not including, another. */
export const slice = (forest: Forest, from: number, to: number) =>
  Array.from({ length: to - from }, (_, index) => (opensAt(forest, from + index) ? '(' : ')')).join(
    '',
  );

export const groupText = (forest: Forest, pair: number) =>
  slice(forest, forest.open[pair], forest.close[pair] + 1);

/** The string after a move. */
export const textWithout = (forest: Forest, pair: number) =>
  slice(forest, 0, forest.open[pair]) + slice(forest, forest.close[pair] + 1, 2 * forest.pairs);
