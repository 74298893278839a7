/** A structure's edges, between numbered vertices. */
import type { IndexPart } from '../log/contract';
import type { Edge } from './structure';

export interface NetworkEdge extends Pick<Edge, 'side'> {
  from: number;
  to: number;
  /** What the program keeps with it. Edges that join the same two vertices share one list. */
  labels: IndexPart[];
}

const NO_LABELS: IndexPart[] = [];
/** More than this are never written out. */
const MOST_LABELS = 4;

export class Network {
  /** By vertex: its index in the table. */
  readonly indices: IndexPart[] = [];
  /** Each edge once, in the program's order, and in its direction. */
  readonly edges: NetworkEdge[] = [];
  /** By vertex: the edge to each neighbour, whichever way it leads. */
  readonly neighbours: Map<number, NetworkEdge>[] = [];
  readonly #vertices = new Map<IndexPart, number>();
  /** By vertex: its edge to itself. */
  readonly #loops = new Map<number, NetworkEdge>();
  /** There is no cycle, with directions ignored. */
  readonly isForest: boolean;

  constructor(edges: Edge[]) {
    for (const given of edges) {
      const from = this.add(given.from);
      const to = this.add(given.to);
      let edge = this.edgeFrom(from, to);
      if (!edge) {
        edge = { from, to, side: given.side, labels: NO_LABELS };
        this.edges.push(edge);
        (from === to ? this.#loops : this.neighbours[from]).set(to, edge);
      }
      const { label } = given;
      if (label === undefined || edge.labels.includes(label)) continue;
      if (edge.labels.length < MOST_LABELS) edge.labels = [...edge.labels, label];
    }
    // A vertex's own list comes first, so that its children stand in the order of their visits.
    for (const edge of this.edges)
      if (edge.from !== edge.to && !this.neighbours[edge.to].has(edge.from))
        this.neighbours[edge.to].set(edge.from, edge);
    const joined = this.neighbours.reduce((total, { size }) => total + size, 0) / 2;
    const { length } = this.indices;
    this.isForest =
      this.#loops.size === 0 && joined < length && joined === length - this.components().length;
  }

  /** The vertex with an index, which is added if it is new. */
  add(index: IndexPart): number {
    let vertex = this.#vertices.get(index);
    if (vertex === undefined) {
      vertex = this.indices.length;
      this.#vertices.set(index, vertex);
      this.indices.push(index);
      this.neighbours.push(new Map());
    }
    return vertex;
  }

  vertexOf(index: IndexPart): number | undefined {
    return this.#vertices.get(index);
  }

  edgeFrom(from: number, to: number): NetworkEdge | undefined {
    const edge = (from === to ? this.#loops : this.neighbours[from]).get(to);
    return edge?.from === from ? edge : undefined;
  }

  /** A vertex that is joined to both, if there is one. */
  between(one: number, other: number): number | undefined {
    const [fewer, more] = [this.neighbours[one], this.neighbours[other]].sort(
      (first, second) => first.size - second.size,
    );
    for (const middle of fewer.keys()) if (more.has(middle)) return middle;
    return undefined;
  }

  /** The connected parts, each in the order of a breadth-first search. */
  components(): number[][] {
    const isSeen = new Uint8Array(this.indices.length);
    const components: number[][] = [];
    for (const start of this.indices.keys()) {
      if (isSeen[start]) continue;
      isSeen[start] = 1;
      const component = [start];
      for (const vertex of component)
        for (const neighbour of this.neighbours[vertex].keys()) {
          if (!isSeen[neighbour]) component.push(neighbour);
          isSeen[neighbour] = 1;
        }
      components.push(component);
    }
    return components;
  }
}
