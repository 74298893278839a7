import type { Point } from '../geometry';
import { clamp } from '../../base/numbers';
import { hierarchy, tree } from 'd3-hierarchy';
import type { TreeItem } from './item';

export interface PlacedNode<Item> extends Point {
  item: Item;
  parent?: Item;
  depth: number;
}

/** Lays out a tidy tree with its root at the top, and with nodes as large as will fit. */
export function layOutTree<Item extends TreeItem>(
  root: Item,
  width: number,
  height: number,
  largestRadius = clamp(height / 14, 17, 25),
): { nodes: PlacedNode<Item>[]; radius: number } {
  const layOut = tree<Item>()
    .nodeSize([1, 1])
    .separation(() => 1);
  const rootNode = layOut(hierarchy(root));
  const nodes: (typeof rootNode)[] = [];
  rootNode.eachBefore((node) => nodes.push(node));
  const xs = nodes.map(({ x }) => x);
  const left = Math.min(...xs);
  const right = Math.max(...xs);
  const pitchX = Math.min(130, (width - 16) / (right - left + 1));
  const pitchY = Math.min(104, (height - 14) / (rootNode.height + 0.7));
  const top = (height - rootNode.height * pitchY) / 2 - 3;
  const radius = clamp(Math.min(pitchX, pitchY) * 0.4, 5, largestRadius);
  return {
    // Whole sizes recur from step to step, so the browser can reuse its fonts and shapes.
    radius: Math.floor(radius),
    nodes: nodes.map(({ data, parent, depth, x }) => ({
      item: data,
      parent: parent?.data,
      depth,
      x: width / 2 + (x - (left + right) / 2) * pitchX,
      y: top + depth * pitchY,
    })),
  };
}
