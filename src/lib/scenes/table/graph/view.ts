/** Chooses what to draw of a tree or a graph: all of it if that fits, or else the part around some vertices. */
import { greatest } from 'd3-array';
import type { Point } from '../../../figures/geometry';
import { place, type Placement, type Size, type Sketch } from '../../../figures/network/layout';
import type { Fold } from '../../../figures/network/Vertex.svelte';
import { vertexShapeOf, type VertexNeeds } from '../../../figures/network/vertex-shape';
import type { Outline } from './outline';

export interface GraphView {
  sketch: Sketch;
  placement: Placement;
  /** The vertices are lower and closer than usual. */
  isCompact?: boolean;
}

/** Nothing larger is even tried whole. */
const MOST_WHOLE = { tree: 150, graph: 40, links: 80 };
const MOST_OFFERED = 70;
const MOST_IN_TREE_PART = 15;
/** A graph is slower to lay out than a tree, so only parts of these sizes are tried. */
const GRAPH_PARTS = [12, 9, 7, 5, 4, 3, 2];
const MOST_LINKS_IN_PART = 20;
const MOST_NEIGHBOURS = 16;
const isReadable = ({ scale }: Placement) => scale >= 1;
/** The room that a fold's count takes beyond its vertex. */
export const FOLD_MARGIN = { x: 34, y: 22 };

/** A compact view is used only if the usual one does not fit. */
export function wholeView(outline: Outline, needs: VertexNeeds, room: Size): GraphView | undefined {
  const { network, edges, parents } = outline.graph;
  const { length } = network.indices;
  const isSmall = parents
    ? length <= MOST_WHOLE.tree
    : length <= MOST_WHOLE.graph && edges.length <= MOST_WHOLE.links;
  if (!isSmall) return undefined;
  const sketch = outline.sketchOf([...network.indices.keys()]);
  for (const isCompact of [false, true]) {
    const vertex = vertexShapeOf(needs, 1, isCompact);
    const upright = place(sketch, vertex, room, false, isCompact);
    // A sideways tree is harder to read, so it is used only if the upright one does not fit.
    if (parents && isReadable(upright)) return { sketch, placement: upright, isCompact };
    const sideways = place(sketch, vertex, room, true, isCompact);
    const byShape = room.width > room.height ? [sideways, upright] : [upright, sideways];
    const placement = greatest(byShape, ({ scale }) => scale) ?? upright;
    if (isReadable(placement)) return { sketch, placement, isCompact };
  }
  return undefined;
}

/** The wanted vertices that can be joined to the first, each after the one that joins it. */
function joined({ graph: { network } }: Outline, [first, ...others]: number[]): number[] {
  const vertices = [first];
  for (const other of others) {
    if (vertices.includes(other)) continue;
    const { neighbours } = network;
    const isNext =
      neighbours[other].size === 0 || vertices.some((one) => neighbours[other].has(one));
    const middle = isNext ? undefined : network.between(first, other);
    if (middle !== undefined) vertices.push(middle);
    if (isNext || middle !== undefined) vertices.push(other);
  }
  return vertices;
}

/** Offers the wanted vertices, and then the neighbours of those that are taken, nearest first. */
function grow(outline: Outline, wanted: number[], fits: (part: number[]) => boolean) {
  const [first, ...others] = joined(outline, wanted);
  const { neighbours } = outline.graph.network;
  const part = [first];
  const offered = new Set(part);
  function offer(vertex: number): void {
    if (offered.has(vertex) || offered.size >= MOST_OFFERED) return;
    offered.add(vertex);
    const isJoined =
      neighbours[vertex].size === 0 || part.some((one) => neighbours[vertex].has(one));
    if (isJoined && fits([...part, vertex])) part.push(vertex);
  }
  others.forEach(offer);
  for (const vertex of part) {
    outline.before[vertex].slice(0, MOST_NEIGHBOURS / 4).forEach(offer);
    outline.nearestAfter(vertex, part, MOST_NEIGHBOURS).forEach(offer);
  }
  return part;
}

/** `wanted` starts with the vertex in hand, and goes on with those that the step involves. */
export function partView(outline: Outline, wanted: number[], vertex: Size, room: Size): GraphView {
  const isTree = !!outline.graph.parents;
  const isSideways = !isTree && room.width > room.height;
  function viewOf(part: number[]): GraphView {
    const sketch = outline.sketchOf(part);
    return { sketch, placement: place(sketch, vertex, room, isSideways) };
  }
  const fitsAsTree = (part: number[]) =>
    part.length <= MOST_IN_TREE_PART && isReadable(viewOf(part).placement);
  if (isTree) return viewOf(grow(outline, wanted, fitsAsTree));

  const isSparse = (part: number[]) =>
    part.length <= GRAPH_PARTS[0] && outline.sketchOf(part).links.length <= MOST_LINKS_IN_PART;
  const nearest = grow(outline, wanted, isSparse);
  for (const size of GRAPH_PARTS) {
    const view = viewOf(nearest.slice(0, size));
    if (isReadable(view.placement)) return view;
  }
  return viewOf(nearest.slice(0, 1));
}

/** A vertex's folds. One is crowded, too, if its count could be taken for that of the next vertex. */
export function foldsInView(outline: Outline, vertex: number, view: GraphView, size: Size): Fold[] {
  const { points, isSideways } = view.placement;
  const here = points.get(vertex) ?? { x: 0, y: 0 };
  return outline.foldsAt(vertex, view.sketch).map((fold) => {
    const isInTheWay = ({ x, y }: Point) => {
      const distance = (y - here.y) * (fold.isBefore ? -1 : 1);
      return (
        Math.abs(x - here.x) < size.width &&
        distance > 0 &&
        distance < size.height + 2 * FOLD_MARGIN.y
      );
    };
    return {
      ...fold,
      isCrowded: fold.isCrowded || isSideways || [...points.values()].some(isInTheWay),
    };
  });
}
