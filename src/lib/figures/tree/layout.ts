import type { Point } from '../geometry';
import { clamp } from '../../base/numbers';
import { hierarchy, tree } from 'd3-hierarchy';
import type { TreeItem } from './item';

export interface Placed<Item> extends Point {
  item: Item;
  parent?: Item;
  depth: number;
}

/** A tidy tree that hangs from the top of its room, with nodes as large as fit. */
export function layTree<Item extends TreeItem>(
  root: Item,
  width: number,
  height: number,
): { nodes: Placed<Item>[]; radius: number } {
  const laid = tree<Item>()
    .nodeSize([1, 1])
    .separation(() => 1)(hierarchy(root));
  const nodes: (typeof laid)[] = [];
  laid.eachBefore((node) => nodes.push(node));
  const across = nodes.map(({ x }) => x);
  const left = Math.min(...across);
  const right = Math.max(...across);
  const pitchX = Math.min(130, (width - 16) / (right - left + 1));
  const pitchY = Math.min(104, (height - 14) / (laid.height + 0.7));
  const top = (height - laid.height * pitchY) / 2 - 3;
  return {
    radius: clamp(Math.min(pitchX * 0.4, pitchY * 0.4), 5, clamp(height / 14, 17, 25)),
    nodes: nodes.map(({ data, parent, depth, x }) => ({
      item: data,
      parent: parent?.data,
      depth,
      x: width / 2 + (x - (left + right) / 2) * pitchX,
      y: top + depth * pitchY,
    })),
  };
}
