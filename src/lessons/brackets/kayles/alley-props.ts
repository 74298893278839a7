import type { Box } from '$lib/figures/geometry';
import type { PointTarget } from '$lib/figures/pointable';
import type { Alley } from './rules';

export interface AlleyProps {
  box: Box;
  /** As they began, and as they stand. */
  rows: number[];
  alley: Alley;
  /** Pins that the move in hand would knock down. */
  doomed?: number[];
  /** Pins that have just fallen, which leave an outline. */
  fallen?: number[];
  /** With this, a pin or the link between two can be played. */
  targetOf?(pins: number[]): PointTarget | undefined;
}
