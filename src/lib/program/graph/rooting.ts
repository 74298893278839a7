/** Decides whether a network is a tree, and where its root is. */
import { least } from 'd3-array';
import type { ProgramTrace } from '../layout/trace';
import { NONE } from '../replay/data/dataflow';
import { dependenciesOf } from './dependencies';
import type { Match } from './match';
import type { Network } from './network';

/** In a larger run, the root is taken to be the lowest vertex. */
const MOST_WRITES_FOLLOWED = 20_000;

/** By vertex: how many edges lead out of it, and how many in. */
interface Degrees {
  out: Int32Array;
  in: Int32Array;
}

function degreesOf({ indices }: Network, edges: Iterable<{ from: number; to: number }>): Degrees {
  const degrees = { out: new Int32Array(indices.length), in: new Int32Array(indices.length) };
  for (const { from, to } of edges) {
    degrees.out[from] += 1;
    degrees.in[to] += 1;
  }
  return degrees;
}

/** The vertex that all edges lead away from, and the one that they all lead to, where there is one. */
function polesOf(component: number[], degrees: Degrees): number[] {
  const sources = component.filter((vertex) => degrees.in[vertex] === 0 && degrees.out[vertex] > 0);
  const sinks = component.filter((vertex) => degrees.out[vertex] === 0 && degrees.in[vertex] > 0);
  return [sources, sinks].filter(({ length }) => length === 1).flat();
}

/** Each edge in the direction in which a value first travels along it. */
function firstMoves(trace: ProgramTrace, { network, vertexAxes }: Match) {
  const [axis] = vertexAxes.values();
  const moves = new Map<string, { from: number; to: number }>();
  if (trace.actions.length > MOST_WRITES_FOLLOWED) return [];
  for (const { table, read, written, isInTest } of dependenciesOf(trace, MOST_WRITES_FOLLOWED)) {
    const from = network.vertexOf(read[vertexAxes.get(table) ?? NONE]);
    const to = network.vertexOf(written[axis]);
    if (from === undefined || to === undefined || isInTest) continue;
    const ends = `${Math.min(from, to)} ${Math.max(from, to)}`;
    if (network.neighbours[from].has(to) && !moves.has(ends)) moves.set(ends, { from, to });
  }
  return moves.values();
}

function lowestOf({ indices }: Network, vertices: number[]): number {
  const rank = (vertex: number) => (typeof indices[vertex] === 'number' ? indices[vertex] : vertex);
  return least(vertices, rank) ?? vertices[0];
}

/** The root of each tree, or nothing if the network is no forest. */
export function rootsOf(
  trace: ProgramTrace,
  match: Match,
  isDirected: boolean,
): number[] | undefined {
  const { network, structure } = match;
  if (!network.isForest) return undefined;
  const components = network.components();
  if (!isDirected) {
    const degrees = degreesOf(network, firstMoves(trace, match));
    return components.map((component) => {
      const poles = polesOf(component, degrees);
      return lowestOf(network, poles.length > 0 ? poles : component);
    });
  }
  const degrees = degreesOf(network, network.edges);
  const roots = components.map((one) => (one.length === 1 ? one[0] : polesOf(one, degrees)[0]));
  // Lists of successors that fall into several parts are a sparse graph, rather than a forest.
  const isScattered =
    structure.kind === 'adjacency' && components.filter(({ length }) => length > 1).length > 1;
  return isScattered || roots.some((root) => root === undefined) ? undefined : roots;
}

/** By vertex: its parent, or `NONE`. */
export function parentsOf({ indices, neighbours }: Network, roots: number[]): Int32Array {
  const parents = new Int32Array(indices.length).fill(NONE);
  const reached = [...roots];
  for (const vertex of reached)
    for (const neighbour of neighbours[vertex].keys()) {
      if (neighbour === parents[vertex]) continue;
      parents[neighbour] = vertex;
      reached.push(neighbour);
    }
  return parents;
}
