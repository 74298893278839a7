/** A tree's or a graph's links, in the form in which any small part of it can be cut out quickly. */
import { memoize } from '../../../base/memoize';
import { range } from '../../../base/numbers';
import { shortened } from '../../../base/text';
import type { Link, Sketch } from '../../../figures/network/layout';
import type { Fold } from '../../../figures/network/Vertex.svelte';
import { NONE, type TableGraph } from '../../../program';

const LONGEST_LABEL = 8;

export class Outline {
  /** By vertex: the vertices before it, as a parent is, and those after it. */
  readonly before: number[][];
  readonly after: number[][];
  /** By upper vertex and lower vertex, with its position among the upper one's. */
  readonly #links: Map<number, { link: Link; position: number }>[];
  /** In a tree, by vertex: how many vertices its subtree has, and its whole tree. */
  readonly #sizes: Int32Array;
  readonly #treeSizes: Int32Array;

  constructor(readonly graph: TableGraph) {
    const { network, edges, parents, hasArrows } = graph;
    this.before = network.indices.map(() => []);
    this.after = network.indices.map(() => []);
    this.#links = network.indices.map(() => new Map());
    this.#sizes = new Int32Array(network.indices.length).fill(1);
    this.#treeSizes = new Int32Array(network.indices.length);
    const ranks = new Int32Array(network.indices.length);
    if (!parents && !hasArrows)
      for (const [rank, vertex] of network.components().flat().entries()) ranks[vertex] = rank;
    for (const { from, to, labels, side } of edges) {
      const isUpwards = parents ? parents[from] === to : ranks[to] < ranks[from];
      const [upper, lower] = isUpwards ? [to, from] : [from, to];
      const label = shortened(labels.join(', '), LONGEST_LABEL);
      const head = isUpwards ? 'upper' : 'lower';
      const link: Link = { upper, lower, label, side, head: hasArrows ? head : undefined };
      this.#links[upper].set(lower, { link, position: this.after[upper].length });
      this.after[upper].push(lower);
      this.before[lower].push(upper);
    }
    if (parents) this.#countSubtrees(parents);
  }

  #countSubtrees(parents: Int32Array): void {
    const topDown = [...parents.keys()].filter((vertex) => parents[vertex] === NONE);
    for (const vertex of topDown) for (const child of this.after[vertex]) topDown.push(child);
    for (const vertex of topDown.toReversed())
      if (parents[vertex] !== NONE) this.#sizes[parents[vertex]] += this.#sizes[vertex];
    for (const vertex of topDown)
      this.#treeSizes[vertex] = this.#treeSizes[parents[vertex]] ?? this.#sizes[vertex];
  }

  /** Up to `most` of the vertices after one, starting beside any of them that is in `shown`. */
  nearestAfter(vertex: number, shown: number[], most: number): number[] {
    const after = this.after[vertex];
    const start = shown.map((one) => this.#links[vertex].get(one)).find(Boolean)?.position ?? 0;
    const offsets = range(0, most).flatMap((offset) => (offset ? [-offset, offset] : [0]));
    return offsets.flatMap((offset) => after[start + offset] ?? []).slice(0, most);
  }

  sketchOf(vertices: number[]): Sketch {
    const inOrder = vertices.toSorted((one, other) => one - other);
    const links = inOrder.flatMap((upper) =>
      inOrder
        .flatMap((lower) => this.#links[upper].get(lower) ?? [])
        .sort((one, other) => one.position - other.position)
        .map(({ link }) => link),
    );
    return { isTree: !!this.graph.parents, vertices: inOrder, links };
  }

  /** What a sketch leaves out beside a vertex. A tree counts all that lies that way, a graph its neighbours. */
  foldsAt(vertex: number, { vertices, links, isTree }: Sketch): Fold[] {
    return [true, false].flatMap((isBefore) => {
      const neighbours = isBefore ? this.before[vertex] : this.after[vertex];
      const shown = links.filter(({ upper, lower }) => (isBefore ? lower : upper) === vertex);
      if (shown.length === neighbours.length) return [];
      const isHidden = (one: number) => !vertices.includes(one);
      // Pressing the fold again and again goes on through a long list of children.
      const lastShown = isBefore ? undefined : this.#links[vertex].get(shown.at(-1)?.lower ?? NONE);
      const next = neighbours[(lastShown?.position ?? NONE) + 1];
      const neighbour =
        next !== undefined && isHidden(next) ? next : (neighbours.find(isHidden) ?? vertex);
      const sizes = this.#sizes;
      const inTree = isBefore
        ? this.#treeSizes[vertex] - sizes[vertex]
        : shown.reduce((rest, { lower }) => rest - sizes[lower], sizes[vertex] - 1);
      const count = isTree ? inTree : neighbours.length - shown.length;
      return [{ isBefore, count, neighbour, isCrowded: shown.length > 0 }];
    });
  }
}

export const outlineOf = memoize((graph: TableGraph) => new Outline(graph));
