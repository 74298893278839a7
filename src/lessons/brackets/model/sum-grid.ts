import { range } from '$lib/trace/numbers';
import { mex } from './nimbers';

/** The values one move away from `grid[row][column]`: those above it, and those to its left. */
export const reachedFrom = (grid: number[][], row: number, column: number) => [
  ...grid.slice(0, row).map((above) => above[column]),
  ...grid[row].slice(0, column),
];

/** The value of two piles side by side, for all sizes up to these, by mex alone. */
export function sumGrid(rows: number, columns: number): number[][] {
  const grid: number[][] = [];
  for (const row of range(0, rows)) {
    grid.push([]);
    for (const column of range(0, columns)) grid[row].push(mex(reachedFrom(grid, row, column)));
  }
  return grid;
}
