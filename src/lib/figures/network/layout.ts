/** Places the vertices of a tree or a graph, and routes its edges. Sizes are in px. */
import { Graph, layout as layOutLayers, type EdgeLabel, type NodeLabel } from '@dagrejs/dagre';
import { extent, group, max } from 'd3-array';
import { hierarchy, tree } from 'd3-hierarchy';
import type { Point } from '../geometry';

export interface Size {
  width: number;
  height: number;
}

export interface Link {
  /** In a tree, `upper` is the parent. */
  upper: number;
  lower: number;
  label?: string;
  /** The end that has an arrow's head. */
  head?: 'upper' | 'lower';
  /** An only child may stand to the left (-1) or to the right (1). */
  side?: number;
}

/** The vertices to draw, and the edges among them. Children stand in the order of their links. */
export interface Sketch {
  isTree: boolean;
  vertices: number[];
  links: Link[];
}

export interface Placement {
  /** The levels run from left to right, rather than from the top down. */
  isSideways: boolean;
  /** How many times its least size a vertex can be. Below 1, the sketch does not fit. */
  scale: number;
  points: Map<number, Point>;
  /** By link: the points that it passes between its ends. */
  bends: Point[][];
}

const SIBLING_GAP = 10;
const LEVEL_GAP = { plain: 16, labelled: 28, sideways: 30 };
const COMPACT_LEVEL_GAP = { plain: 7, labelled: 18, sideways: 16 };
const LETTER_WIDTH = 7;
const LARGEST_SCALE = 1.6;
/** The gaps grow faster than the vertices do, up to this. */
const MOST_STRETCH = 2.8;
/** Stand for the parent of all roots, and for the empty place beside an only child. */
const TOP = -1;
const GAP = -2;

type Arrangement = Pick<Placement, 'points' | 'bends'>;

/** Both arrange from the top down. `vertex` is as wide as a level is long. */
function arrangeTree({ vertices, links }: Sketch, vertex: Size, levelGap: number): Arrangement {
  const linksDown = group(links, ({ upper }) => upper);
  const children = new Set(links.map(({ lower }) => lower));
  function childrenOf(parent: number): number[] {
    if (parent === TOP) return vertices.filter((one) => !children.has(one));
    return (linksDown.get(parent) ?? []).flatMap(({ lower, side }) => {
      if (!side) return [lower];
      return side < 0 ? [lower, GAP] : [GAP, lower];
    });
  }
  const layOut = tree<number>()
    .nodeSize([vertex.width + SIBLING_GAP, vertex.height + levelGap])
    .separation((one, other) => (one.data === GAP || other.data === GAP ? 0.7 : 1));
  const nodes = layOut(hierarchy(TOP, childrenOf)).descendants();
  return {
    points: new Map(
      nodes.filter(({ data }) => data >= 0).map(({ data, x, y }) => [data, { x, y }]),
    ),
    bends: links.map(() => []),
  };
}

function arrangeGraph({ vertices, links }: Sketch, vertex: Size, levelGap: number): Arrangement {
  const graph = new Graph<object, NodeLabel, EdgeLabel>();
  graph.setGraph({ nodesep: SIBLING_GAP, edgesep: 18, ranksep: levelGap });
  for (const one of vertices) graph.setNode(`${one}`, { ...vertex });
  for (const { upper, lower } of links) graph.setEdge(`${upper}`, `${lower}`, {});
  layOutLayers(graph);
  const pointOf = (one: number) => {
    const { x = 0, y = 0 } = graph.node(`${one}`);
    return { x, y };
  };
  return {
    points: new Map(vertices.map((one) => [one, pointOf(one)])),
    bends: links.map(
      ({ upper, lower }) => graph.edge(`${upper}`, `${lower}`).points?.slice(1, -1) ?? [],
    ),
  };
}

/** Spreads a sketch over the room, whether or not it fits. `vertex` is a vertex's least size. */
export function place(
  sketch: Sketch,
  vertex: Size,
  room: Size,
  isSideways: boolean,
  isCompact = false,
): Placement {
  const gap = isCompact ? COMPACT_LEVEL_GAP : LEVEL_GAP;
  const labelLength = max(sketch.links, ({ label }) => label?.length) ?? 0;
  const upright = labelLength > 0 || !sketch.isTree ? gap.labelled : gap.plain;
  const { points, bends } = (sketch.isTree ? arrangeTree : arrangeGraph)(
    sketch,
    isSideways ? { width: vertex.height, height: vertex.width } : vertex,
    isSideways ? gap.sideways + LETTER_WIDTH * Math.max(0, labelLength - 1) : upright,
  );
  const turned = ({ x, y }: Point) => (isSideways ? { x: y, y: x } : { x, y });
  const all = [...points.values(), ...bends.flat()].map(turned);
  const [left = 0, right = 0] = extent(all, ({ x }) => x);
  const [top = 0, bottom = 0] = extent(all, ({ y }) => y);
  const scale = Math.min(
    room.width / (right - left + vertex.width),
    room.height / (bottom - top + vertex.height),
    LARGEST_SCALE,
  );
  const size = Math.max(scale, 1);
  const stretchOf = (free: number, span: number) => Math.min(free / (span || 1), MOST_STRETCH);
  const stretchX = stretchOf(room.width - size * vertex.width, right - left);
  const stretchY = stretchOf(room.height - size * vertex.height, bottom - top);
  function inRoom(point: Point): Point {
    const { x, y } = turned(point);
    return {
      x: Math.round(room.width / 2 + (x - (left + right) / 2) * stretchX),
      y: Math.round(room.height / 2 + (y - (top + bottom) / 2) * stretchY),
    };
  }
  return {
    isSideways,
    scale,
    points: new Map([...points].map(([one, point]) => [one, inRoom(point)])),
    bends: bends.map((ofLink) => ofLink.map(inRoom)),
  };
}
