import { Analysis, asOnePosition } from '$lib/engines/game/game';
import { range } from '$lib/base/numbers';
import { NIM_PILE } from './piles';

/** The values one move away from `grid[row][column]`: those above it, and those to its left. */
export const reachedFrom = (grid: number[][], row: number, column: number) => [
  ...grid.slice(0, row).map((above) => above[column]),
  ...grid[row].slice(0, column),
];

/** The value of two piles side by side, for all sizes up to these, by mex alone. */
export function sumGrid(rows: number, columns: number): number[][] {
  const analysis = new Analysis(asOnePosition(NIM_PILE));
  return range(0, rows).map((row) =>
    range(0, columns).map((column) => analysis.valueOf([row, column])),
  );
}
