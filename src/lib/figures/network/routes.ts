/** The lines that a sketch's edges are drawn as. */
import type { Point } from '../geometry';
import type { Link } from './layout';
import { portOf, type VertexShape } from './vertex-shape';

/** An edge from a vertex to itself is a loop beside its name, through these points. */
const LOOP = [
  { x: -3, y: -7 },
  { x: 6, y: -20 },
  { x: 20, y: -4 },
  { x: 0, y: 0 },
];

interface Setting {
  shape: VertexShape;
  isSideways: boolean;
  pointOf(vertex: number): Point;
  hasLinkBack(upper: number, lower: number): boolean;
}

/** The points of a link, from its upper vertex to its lower. */
export function routeOf({ upper, lower }: Link, bends: Point[], setting: Setting): Point[] {
  const { shape, isSideways, pointOf } = setting;
  const from = pointOf(upper);
  const to = pointOf(lower);
  if (upper === lower)
    return LOOP.map(({ x, y }) => ({
      x: from.x + shape.name.width / 2 + x,
      y: from.y + shape.name.y + y,
    }));
  // Sideways, edges run at the height of the values.
  const lowered = ({ x, y }: Point) => ({ x, y: isSideways ? y + shape.slots[0].y : y });
  // An edge between neighbouring levels is straight, unless another runs back beside it.
  const isStraight = bends.length === 1 && !setting.hasLinkBack(lower, upper);
  const between = isStraight ? [] : bends.map(lowered);
  const end = portOf(shape, to, between.at(-1) ?? lowered(from), isSideways);
  return [portOf(shape, from, between[0] ?? end, isSideways), ...between, end];
}
