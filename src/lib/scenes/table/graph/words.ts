/** What is said of a tree or a graph. */
import { grouped, listed } from '../../../base/numbers';
import type { VertexNames } from './names';
import type { Outline } from './outline';

const MOST_LISTED = 6;

function namesOf({ graph }: Outline, vertices: number[]): string {
  const names = vertices.slice(0, MOST_LISTED).map((vertex) => graph.network.indices[vertex]);
  const rest = vertices.length - names.length;
  return listed(rest > 0 ? [...names, `${grouped(rest)} more`] : names);
}

function describeEdges(outline: Outline, vertex: number): string {
  const { network, parents, hasArrows } = outline.graph;
  const name = network.indices[vertex];
  const before = outline.before[vertex];
  const after = outline.after[vertex];
  if (before.length + after.length === 0) return `${name}, which is on no edge`;
  if (parents && before.length === 0) return `Vertex ${name}, the root`;
  if (parents) return `Vertex ${name}, a child of ${namesOf(outline, before)}`;
  if (!hasArrows) return `Vertex ${name}, joined to ${namesOf(outline, [...before, ...after])}`;
  if (after.length === 0) return `Vertex ${name}, with no edge out`;
  return `Vertex ${name}, with edges to ${namesOf(outline, after)}`;
}

export function describeVertex(outline: Outline, vertex: number, names: VertexNames): string {
  const item = names.itemOf(vertex);
  const edges = describeEdges(outline, vertex);
  return item ? `${edges}. Its ${names.inputs} is ${item}` : edges;
}

export const titleOf = ({ graph }: Outline, table: string) =>
  graph.parents ? `Tree: ${table}` : `Graph: ${table}`;

export const partInWords = ({ graph }: Outline, shown: number) =>
  `${shown} of ${grouped(graph.network.indices.length)} vertices`;

/** A program may list each vertex's predecessors, and its arrows are then the input's turned round. */
export const arrowsInWords = ({ graph: { hasArrows, neighboursName } }: Outline) =>
  hasArrows && neighboursName ? `Edges lead from v to ${neighboursName}[v].` : '';
