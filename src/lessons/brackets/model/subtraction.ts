import { Analysis, type Game } from '$lib/engines/game/game';
import { range } from '$lib/base/numbers';

export const leavesOf = (takes: number[], size: number) =>
  takes.filter((take) => take <= size).map((take) => size - take);

export const takingGame = (takes: number[]): Game<number> => ({
  moves: (size) => leavesOf(takes, size).map((left) => [left]),
});

/** g for every pile up to `most` coins. */
export function grundyRow(takes: number[], most: number): number[] {
  const analysis = new Analysis(takingGame(takes));
  return range(0, most).map((size) => analysis.valueOf(size));
}

export const MOST_SEARCHED = 8192;

/**
 * From which pile the row repeats, and how often. A value depends only on the `max(takes)` before
 * it, so once such a window has come twice, everything after it repeats.
 */
export function periodOf(takes: number[]): { start: number; length: number } | undefined {
  const width = Math.max(...takes);
  for (let most = 64; most <= MOST_SEARCHED; most *= 2) {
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
