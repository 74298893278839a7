/** The edges of a tree, a graph or a DAG. Vertices count from 1. */
import { range } from '../base/numbers';
import { ranksOf, type Choice, type Chooser } from './choice';
import type { Graph } from './description/description';

export type Edge = [from: number, to: number];

export interface GraphShape extends Pick<Graph, 'kind' | 'name'> {
  /** How many vertices and edges there are. */
  size: number;
  count: number;
  areEdgesOrdered: boolean;
}

/** The choices of a graph's form. If each edge is then the first on offer, it is a chain or a star. */
export const CHAIN = 0n;
export const STAR = 1n;

/** The pair of vertices with this number, where (1, 2) is 0 and all the pairs with 1 come first. */
function pairAt(number: number, size: number): Edge {
  const fromEnd = (size * (size - 1)) / 2 - 1 - number;
  const row = Math.floor((Math.sqrt(8 * fromEnd + 1) - 1) / 2);
  return [size - 1 - row, size - (fromEnd - (row * (row + 1)) / 2)];
}

export function chooseEdges(shape: GraphShape, choose: Chooser): Edge[] {
  const { kind, name, size, count, areEdgesOrdered } = shape;
  const ask = (role: Choice['role'], low: number, high: number, index: number) =>
    choose({ name, role, low: BigInt(low), high: BigInt(high), index, count });
  const isStar = ask('form', 0, 1, 0) === STAR;
  /** A shuffle of all the pairs, of which only the places that have changed are kept. */
  const moved = new Map<number, number>();

  function nextPair(index: number): Edge {
    if (kind === 'tree') return [Number(ask('edge', 1, index + 1, index)), index + 2];
    const place = Number(ask('edge', index, (size * (size - 1)) / 2 - 1, index));
    const number = moved.get(place) ?? place;
    moved.set(place, moved.get(index) ?? index);
    return pairAt(number, size);
  }
  const edges = range(0, count - 1).map((index): Edge => {
    const [first, second] = nextPair(index);
    return [isStar ? first : second - first, second];
  });
  if (areEdgesOrdered || ask('labels', 0, 1, 0) === 0n) return edges;

  const labels = ranksOf(range(1, size).map((index) => ask('rank', 0, size, index - 1)));
  const places = ranksOf(edges.map((_, index) => ask('rank', 0, count, index)));
  const shuffled = [...edges];
  for (const [index, edge] of edges.entries()) {
    const isTurned = kind !== 'dag' && ask('rank', 0, 1, index) === 1n;
    const [from, to] = edge.map((vertex) => Number(labels[vertex - 1]));
    shuffled[Number(places[index]) - 1] = isTurned ? [to, from] : [from, to];
  }
  return shuffled;
}

function hasDirectedCycle(size: number, edges: Edge[]): boolean {
  const next = Array.from({ length: size + 1 }, (): number[] => []);
  const waysIn = new Int32Array(size + 1);
  for (const [from, to] of edges) {
    next[from].push(to);
    waysIn[to] += 1;
  }
  const free = range(1, size).filter((vertex) => waysIn[vertex] === 0);
  for (const vertex of free)
    for (const to of next[vertex]) {
      waysIn[to] -= 1;
      if (waysIn[to] === 0) free.push(to);
    }
  return free.length < size;
}

/** Vertices that are joined into groups. Each group goes by its lowest vertex. */
export class Groups {
  readonly #leaders: number[];

  constructor(size: number) {
    this.#leaders = range(0, size);
  }

  leaderOf(vertex: number): number {
    const leaders = this.#leaders;
    while (leaders[vertex] !== vertex) {
      leaders[vertex] = leaders[leaders[vertex]];
      vertex = leaders[vertex];
    }
    return vertex;
  }

  /** Returns false if the two were in one group already. */
  join([from, to]: Edge): boolean {
    const first = this.leaderOf(from);
    const second = this.leaderOf(to);
    this.#leaders[Math.max(first, second)] = Math.min(first, second);
    return first !== second;
  }
}

export function areEdgesOf(shape: Omit<GraphShape, 'name'>, edges: Edge[]): boolean {
  const { kind, size, count, areEdgesOrdered } = shape;
  const isVertex = (vertex: number) => vertex >= 1 && vertex <= size;
  const isEdge = ([from, to]: Edge) =>
    isVertex(from) && isVertex(to) && (areEdgesOrdered ? from < to : from !== to);
  const pairs = new Set(edges.map(([from, to]) => Math.min(from, to) * size + Math.max(from, to)));
  if (edges.length !== count || pairs.size !== count || !edges.every(isEdge)) return false;
  if (kind !== 'tree') return kind === 'graph' || !hasDirectedCycle(size, edges);
  const groups = new Groups(size);
  return edges.every((edge) => groups.join(edge));
}
