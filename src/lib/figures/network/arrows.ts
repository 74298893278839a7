import type { Point } from '../geometry';
import { exitOf, type VertexShape } from './vertex-shape';

/** One of a vertex's values, by the vertex's middle. */
export interface ValuePoint extends Point {
  slot: number;
}

/** An arrow from one value to another, which keeps to one side of their names and of their edge. */
export function arrowBetween(shape: VertexShape, source: ValuePoint, target: ValuePoint) {
  const { cell, slots } = shape;
  const middleOf = ({ x, y, slot }: ValuePoint) => ({ x: x + slots[slot].x, y: y + slots[slot].y });
  const start = middleOf(source);
  const end = middleOf(target);
  if (source.x === target.x && source.y === target.y) {
    const y = start.y + cell.height / 2;
    return {
      from: { x: start.x, y },
      to: { x: end.x, y: y + 3 },
      bend: 12 * Math.sign(start.x - end.x),
    };
  }
  if (Math.abs(end.y - start.y) < shape.height) {
    // Between two values of one level, it passes under whatever stands between them.
    const way = Math.sign(end.x - start.x);
    const from = { x: start.x + (way * cell.width) / 4, y: start.y + cell.height / 2 };
    const to = { x: end.x - (way * cell.width) / 4, y: end.y + cell.height / 2 + 3 };
    return { from, to, bend: -way * Math.min(16, Math.abs(to.x - from.x) / 4) };
  }
  const isRising = end.y < start.y;
  const [upper, lower] = isRising ? [end, start] : [start, end];
  const lowerSlot = slots[isRising ? source.slot : target.slot];
  const side = Math.sign(lowerSlot.x) || Math.sign(upper.x - lower.x) || 1;
  const shoulder = { x: lower.x + side * (cell.width / 2 - 5), y: lower.y - cell.height / 2 };
  const foot = exitOf(upper, cell, shoulder, isRising ? 4 : 0);
  const top = { x: shoulder.x, y: shoulder.y - (isRising ? 0 : 4) };
  return isRising ? { from: top, to: foot, bend: 0 } : { from: foot, to: top, bend: 0 };
}
