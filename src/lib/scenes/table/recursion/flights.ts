/** Where the calls of a tree go when the view is switched: into a hit, or to their cells. */
import type { Point } from '../../../figures/geometry';
import { cellKeyOfCall, type LabTrace } from '../../../program';
import type { CallItem, CallPicture } from './picture';

export interface Flight {
  item: CallItem;
  from: Point;
  to: Point;
}

/** Each call that the new tree lacks goes to its nearest caller that is still there. */
export function flightsIntoHits(before: CallPicture, after: CallPicture): Flight[] {
  const targets = new Map<string, Point>(after.layout.nodes.map((node) => [node.item.key, node]));
  const flights: Flight[] = [];
  for (const node of before.layout.nodes) {
    const { item, parent } = node;
    const to = parent && targets.get(parent.key);
    if (targets.has(item.key) || !to) continue;
    targets.set(item.key, to);
    flights.push({ item, from: node, to });
  }
  return flights;
}

/** Each call goes to its cell, if that is drawn in `table`. Points are measured from `origin`. */
export function flightsToCells(
  before: CallPicture,
  { filledTable }: LabTrace,
  table: HTMLElement,
  origin: Point,
): Flight[] {
  const bounds = table.getBoundingClientRect();
  const scale = table.offsetWidth / bounds.width;
  const cells = new Map(
    [...table.querySelectorAll('[data-cell]')].map((cell) => [
      cell.getAttribute('data-cell'),
      cell,
    ]),
  );
  return before.layout.nodes.flatMap((node) => {
    const { item } = node;
    const key = filledTable && item.call !== undefined && cellKeyOfCall(filledTable, item.call);
    const cell = key ? cells.get(key)?.getBoundingClientRect() : undefined;
    if (!cell) return [];
    const x = (cell.x + cell.width / 2 - bounds.x) * scale - origin.x;
    const y = (cell.y + cell.height / 2 - bounds.y) * scale - origin.y;
    return [{ item, from: node, to: { x, y } }];
  });
}
