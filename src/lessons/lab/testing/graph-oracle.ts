/** What each vertex is worth, by brute force. A tree is each vertex's parent, with -1 for the root. */

const verticesOf = (list) => [...list.keys()];
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const pathUp = (parents, vertex) =>
  vertex < 0 ? [] : [vertex, ...pathUp(parents, parents[vertex])];

export const subtreeOf = (parents, top) =>
  verticesOf(parents).filter((vertex) => pathUp(parents, vertex).includes(top));

/** The heaviest set in a vertex's subtree with no two neighbours, with the vertex in it or not. */
export function heaviestSet(parents, weights, top, isTaken) {
  const subsets = subtreeOf(parents, top).reduce(
    (all, vertex) => all.flatMap((set) => [set, [...set, vertex]]),
    [[]],
  );
  const allowed = subsets.filter(
    (set) => set.includes(top) === isTaken && !set.some((vertex) => set.includes(parents[vertex])),
  );
  return Math.max(...allowed.map((set) => total(set.map((vertex) => weights[vertex]))));
}

export function distanceSum(parents, from, targets = verticesOf(parents)) {
  const mine = pathUp(parents, from);
  const distanceTo = (to) => {
    const theirs = pathUp(parents, to);
    return mine.length + theirs.length - 2 * theirs.filter((one) => mine.includes(one)).length;
  };
  return total(targets.map(distanceTo));
}

/** An edge is its start, its end and its length. Every path is tried. */
export const longestFrom = (edges, start) =>
  Math.max(
    0,
    ...edges
      .filter(([from]) => from === start)
      .map(([, to, length]) => length + longestFrom(edges, to)),
  );

export const longestInto = (edges, end) =>
  longestFrom(
    edges.map(([from, to, length]) => [to, from, length]),
    end,
  );
