import { distinct, mex } from './nimbers';
import { pileRules } from './piles';

export const leavesOf = (takes: number[], size: number) =>
  takes.filter((take) => take <= size).map((take) => size - take);

/** g for every pile up to `most` coins. */
export function grundyRow(takes: number[], most: number): number[] {
  const row: number[] = [];
  while (row.length <= most)
    row.push(mex(distinct(leavesOf(takes, row.length).map((left) => row[left]))));
  return row;
}

/**
 * From which pile the row repeats, and how often. A value depends only on the `max(takes)` before
 * it, so once such a window has come twice, everything after it repeats.
 */
export function periodOf(takes: number[]): { start: number; length: number } {
  const width = Math.max(...takes);
  for (let most = 64; ; most *= 2) {
    const row = grundyRow(takes, most);
    const seen = new Map<string, number>();
    for (let at = 0; at + width <= most; at += 1) {
      const window = row.slice(at, at + width).join();
      const start = seen.get(window);
      if (start !== undefined) return { start, length: at - start };
      seen.set(window, at);
    }
  }
}

export function subtractionRules(takes: number[], piles: number[]) {
  const row = grundyRow(takes, Math.max(...piles));
  return pileRules(
    (size) => leavesOf(takes, size),
    (size) => row[size],
  );
}
