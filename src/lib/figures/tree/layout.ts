import type { Point } from '../geometry';
import { clamp } from '../../base/numbers';
import { hierarchy, tree } from 'd3-hierarchy';
import type { TreeItem } from './item';

export interface PlacedNode<Item> extends Point {
  item: Item;
  parent?: Item;
  depth: number;
}

export interface TreeLayout<Item> {
  /** Each stands before its children. */
  nodes: PlacedNode<Item>[];
  radius: number;
}

/** A tidy tree in units of one node and one level. Its middle is at 0, and `columns` is its width. */
export function tidyTree<Item extends TreeItem>(root: Item) {
  const layOut = tree<Item>()
    .nodeSize([1, 1])
    .separation(() => 1);
  const rootNode = layOut(hierarchy(root));
  const nodes: (typeof rootNode)[] = [];
  rootNode.eachBefore((node) => nodes.push(node));
  const xs = nodes.map(({ x }) => x);
  const left = Math.min(...xs);
  const right = Math.max(...xs);
  return {
    columns: right - left + 1,
    deepest: rootNode.height,
    nodes: nodes.map(({ data, parent, depth, x }) => ({
      item: data,
      parent: parent?.data,
      depth,
      x: x - (left + right) / 2,
    })),
  };
}

/** Lays out a tidy tree with its root at the top, and with nodes as large as will fit. */
export function layOutTree<Item extends TreeItem>(
  root: Item,
  width: number,
  height: number,
  largestRadius = clamp(height / 14, 17, 25),
): TreeLayout<Item> {
  const { columns, deepest, nodes } = tidyTree(root);
  const pitchX = Math.min(130, (width - 16) / columns);
  const pitchY = Math.min(104, (height - 14) / (deepest + 0.7));
  const top = (height - deepest * pitchY) / 2 - 3;
  const radius = clamp(Math.min(pitchX, pitchY) * 0.4, 5, largestRadius);
  return {
    // Whole sizes recur from step to step, so the browser can reuse its fonts and shapes.
    radius: Math.floor(radius),
    nodes: nodes.map((node) => ({
      ...node,
      x: width / 2 + node.x * pitchX,
      y: top + node.depth * pitchY,
    })),
  };
}
