/** A tree's edges, checked and turned into brackets. Vertex 1 is the root. */
import { InputError, type TextSpan } from '$lib/base/input-error';
import { OPEN, ROOT, type Forest } from './forest';

/** Checks that edges, given end by end, join all the vertices without a cycle. */
export function checkEdges(
  vertices: number,
  ends: Float64Array,
  spanOf: (first: number, last?: number) => TextSpan,
): void {
  const leader = Int32Array.from({ length: vertices + 1 }, (_, vertex) => vertex);
  function leaderOf(end: number): number {
    let vertex = ends[end];
    if (vertex < 1 || vertex > vertices) {
      throw new InputError(
        `There is no vertex ${vertex}. Number the vertices from 1 to ${vertices}.`,
        spanOf(end),
      );
    }
    while (leader[vertex] !== vertex) vertex = leader[vertex] = leader[leader[vertex]];
    return vertex;
  }
  for (let end = 0; end < ends.length; end += 2) {
    const one = leaderOf(end);
    const other = leaderOf(end + 1);
    if (one === other) {
      const message = `This is not a tree: the edge ${ends[end]}–${ends[end + 1]} closes a cycle. Replace it with one that joins a new vertex.`;
      throw new InputError(message, spanOf(end, end + 1));
    }
    leader[one] = other;
  }
}

/**
 * Walks round a tree: going down an edge opens a pair, and coming back closes it.
 * `vertices` holds, by pair, the vertex at the lower end of its edge.
 */
export function walkTree(ends: Float64Array): { text: string; vertices: Int32Array } {
  // `ends[end ^ 1]` is the other end of the same edge.
  const firstEnd = new Int32Array(ends.length / 2 + 2).fill(-1);
  const nextEnd = new Int32Array(ends.length);
  for (let end = ends.length - 1; end >= 0; end -= 1) {
    nextEnd[end] = firstEnd[ends[end]];
    firstEnd[ends[end]] = end;
  }
  const codes = new Uint8Array(ends.length);
  const vertices = new Int32Array(ends.length / 2);
  const path = [1];
  for (let at = 0, pair = 0; at < codes.length;) {
    const vertex = path[path.length - 1];
    const end = firstEnd[vertex];
    if (end < 0) {
      path.pop();
      codes[at++] = OPEN + 1;
      continue;
    }
    firstEnd[vertex] = nextEnd[end];
    if (ends[end ^ 1] === path.at(-2)) continue;
    path.push((vertices[pair++] = ends[end ^ 1]));
    codes[at++] = OPEN;
  }
  return { text: new TextDecoder().decode(codes), vertices };
}

/** The number of the vertex under a pair, if the forest was given as edges. */
export const vertexOf = ({ vertices }: Forest, pair: number) =>
  vertices && (pair === ROOT ? 1 : vertices[pair]);

/** A pair's edge, from its upper end, if the forest was given as edges. */
export const edgeOf = (forest: Forest, pair: number) =>
  forest.vertices && [forest.parent[pair], pair].map((one) => vertexOf(forest, one));

/** A forest as an edge list, its vertices numbered as their pairs open. */
export const edgeListOf = ({ pairs, parent }: Forest) =>
  [pairs + 1, ...Array.from(parent, (above, pair) => `${above + 2} ${pair + 2}`)].join('\n');
