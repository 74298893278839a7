import { boxOf, cutTop, isNarrow, type Box } from '$lib/figures/geometry';
import type { Forest } from '../model/forest';

/** A string that is this long gets an overview. */
const LONG = 24;

/** The strips across the top of a figure, and the rest of it. */
export function underString(
  width: number,
  height: number,
  forest?: Forest,
): { profile?: Box; string: Box; rest: Box } {
  const [profile, below] =
    forest && forest.pairs > LONG
      ? cutTop(boxOf(width, height), 22, 4)
      : [undefined, boxOf(width, height)];
  const [string, rest] = cutTop(below, isNarrow(width) ? 50 : Math.min(96, height * 0.23), 2);
  return { profile, string, rest };
}
