/** A vertex is its name in a disc, on top of a row of values. Its origin is the middle of both. */
import type { Point } from '../geometry';
import type { Size } from './layout';

export interface VertexShape extends Size {
  cell: Size;
  /** The disc is stretched for a long name. */
  name: Size & { y: number; fontSize: number };
  /** The middle of each value. */
  slots: Point[];
}

/** How many values a vertex has, and how many characters a value and a name need. */
export interface VertexNeeds {
  valueCount: number;
  valueLength: number;
  nameLength: number;
}

const LETTER_WIDTH = 6.8;
const LEAST_CELL = { width: 28, height: 25 };
const NAME_HEIGHT = 19;
const CELL_GAP = 3;
/** A compact vertex has the same text in lower boxes. */
const COMPACT = { cellHeight: 20, nameHeight: 16 };

export function vertexShapeOf(needs: VertexNeeds, scale = 1, isCompact = false): VertexShape {
  const { valueCount, valueLength, nameLength } = needs;
  // A lone value is wider than the name above it, so that an arrow can pass the name.
  const leastWidth = valueCount === 1 ? LEAST_CELL.width + 8 : LEAST_CELL.width;
  const cell = {
    width: Math.round(scale * Math.max(leastWidth, valueLength * LETTER_WIDTH + 8)),
    height: Math.round(scale * (isCompact ? COMPACT.cellHeight : LEAST_CELL.height)),
  };
  const nameScale = (1 + scale) / 2;
  const nameHeight = Math.round(nameScale * (isCompact ? COMPACT.nameHeight : NAME_HEIGHT));
  const nameWidth = Math.max(nameHeight, Math.round(nameScale * (nameLength * LETTER_WIDTH + 8)));
  const pitch = cell.width + CELL_GAP;
  return {
    width: Math.max(valueCount * pitch - CELL_GAP, nameWidth),
    height: cell.height + nameHeight,
    cell,
    name: {
      width: nameWidth,
      height: nameHeight,
      y: -cell.height / 2,
      fontSize: Math.round(nameScale * 12),
    },
    slots: Array.from({ length: valueCount }, (_, slot) => ({
      x: (slot - (valueCount - 1) / 2) * pitch,
      y: nameHeight / 2,
    })),
  };
}

/** Where a line from the middle of a box towards a point leaves the box, and `margin` px more. */
export function exitOf(middle: Point, { width, height }: Size, towards: Point, margin = 0): Point {
  const dx = towards.x - middle.x;
  const dy = towards.y - middle.y;
  const share = Math.min((width / 2 + margin) / Math.abs(dx), (height / 2 + margin) / Math.abs(dy));
  return Number.isFinite(share) ? { x: middle.x + share * dx, y: middle.y + share * dy } : middle;
}

/** Where an edge meets a vertex: at its name if it comes from above, and otherwise at its values. */
export function portOf(shape: VertexShape, at: Point, towards: Point, isSideways: boolean): Point {
  const values = { x: at.x, y: at.y + shape.slots[0].y };
  if (isSideways) {
    const reach = (shape.slots.at(-1)?.x ?? 0) + shape.cell.width / 2 + 1;
    const lean = Math.max(-6, Math.min(6, (towards.y - values.y) / 6));
    return { x: at.x + Math.sign(towards.x - at.x) * reach, y: values.y + lean };
  }
  if (towards.y > at.y) return { x: at.x, y: at.y + shape.height / 2 };
  const name = { x: at.x, y: at.y + shape.name.y };
  const angle = Math.atan2(towards.y - name.y, towards.x - name.x);
  return {
    x: name.x + (Math.cos(angle) * shape.name.width) / 2,
    y: name.y + (Math.sin(angle) * shape.name.height) / 2,
  };
}
