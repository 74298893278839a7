/** A structure's edges, between numbered vertices. */
import type { IndexPart } from '../log/contract';
import type { Edge } from './structure';

export interface NetworkEdge extends Pick<Edge, 'side'> {
  from: number;
  to: number;
  /** What the program keeps with it. Edges that join the same two vertices share one list. */
  labels: IndexPart[];
}

export class Network {
  /** By vertex: its index in the table. */
  readonly indices: IndexPart[] = [];
  /** Each edge once, in the program's order, and in its direction. */
  readonly edges: NetworkEdge[] = [];
  /** By vertex: the edge to each neighbour, whichever way it leads. */
  readonly neighbours: Map<number, NetworkEdge>[] = [];
  readonly #vertices = new Map<IndexPart, number>();
  readonly #edgesByEnds = new Map<number, NetworkEdge>();

  constructor(edges: Edge[]) {
    for (const { from, to, label, side } of edges) {
      const ends = { from: this.add(from), to: this.add(to) };
      let edge = this.edgeFrom(ends.from, ends.to);
      if (!edge) {
        edge = { ...ends, side, labels: [] };
        this.edges.push(edge);
        this.#edgesByEnds.set(Network.#keyOf(ends.from, ends.to), edge);
        if (ends.from !== ends.to) this.neighbours[ends.from].set(ends.to, edge);
      }
      if (label !== undefined && !edge.labels.includes(label)) edge.labels.push(label);
    }
    // A vertex's own list comes first, so that its children stand in the order of their visits.
    for (const edge of this.edges)
      if (edge.from !== edge.to && !this.neighbours[edge.to].has(edge.from))
        this.neighbours[edge.to].set(edge.from, edge);
  }

  static #keyOf = (from: number, to: number) => from * 2 ** 26 + to;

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
    return this.#edgesByEnds.get(Network.#keyOf(from, to));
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

  /** Whether there is no cycle, with directions ignored. */
  isForest(): boolean {
    const joined = this.neighbours.reduce((total, { size }) => total + size, 0) / 2;
    const hasLoop = this.edges.some(({ from, to }) => from === to);
    return !hasLoop && joined === this.indices.length - this.components().length;
  }
}
