import { randomLcg } from 'd3-random';

export interface Random {
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number;
  pick<T>(items: readonly T[]): T;
  /** Shuffles in place, and returns the same items. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items;
}

export const MOST_SEED = 2 ** 32 - 1;

/** Links hold seeds, so the numbers that a seed gives must never change. */
export function seeded(seed: number): Random {
  // Neighbouring seeds of a linear generator start alike, so scramble the seed first.
  let state = seed;
  for (let round = 0; round < 2; round += 1) state = Math.imul(state ^ (state >>> 16), 0x45d9f3b);
  const fraction = randomLcg((state >>> 0) / 2 ** 32);
  const between = (low: number, high: number) => low + Math.floor(fraction() * (high - low + 1));
  return {
    fraction,
    between,
    pick: (items) => items[between(0, items.length - 1)],
    shuffle(items) {
      for (let last = items.length - 1; last > 0; last -= 1) {
        const chosen = between(0, last);
        const lastItem = items[last];
        items[last] = items[chosen];
        items[chosen] = lastItem;
      }
      return items;
    },
  };
}

/** A seed short enough to read out to a class. */
export const freshSeed = () => 1 + Math.floor(Math.random() * 9999);

/** Draws again and again, and gives the first value that suits. */
export function drawUntil<Value>(draw: () => Value, suits: (value: Value) => boolean): Value {
  for (;;) {
    const value = draw();
    if (suits(value)) return value;
  }
}

/** How to draw each kind of task. Assignments' links name the kinds, so their draws must never change. */
export type TaskKinds<Task = unknown> = Record<string, (random: Random) => Task>;

/** Links and stored marks name a practice set by its seed, so what a seed draws must never change. */
export type DrawTasks<Task = unknown> = (random: Random) => Task[];
