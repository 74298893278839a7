import { least } from 'd3-array';
import type { Point } from '../geometry';

export const DIRECTIONS: Record<string, Point | undefined> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** Up and down go to the next level. Left and right keep to their own while it has more. */
export function nextInDirection<Item extends Point>(items: Item[], from: Point, way: Point) {
  const along = ({ x, y }: Point) => (x - from.x) * way.x + (y - from.y) * way.y;
  const aside = ({ x, y }: Point) => Math.abs((x - from.x) * way.y + (y - from.y) * way.x);
  const costOf = (item: Item) =>
    way.y === 0 ? 100 * aside(item) + along(item) : 100 * along(item) + aside(item);
  return least(
    items.filter((item) => along(item) > 0),
    costOf,
  );
}
