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
        const other = between(0, last);
        const held = items[last];
        items[last] = items[other];
        items[other] = held;
      }
      return items;
    },
  };
}

/** A seed short enough to read out to a class. */
export const freshSeed = () => 1 + Math.floor(Math.random() * 9999);

/** Draws until something suits. */
export function drawUntil<Drawn>(draw: () => Drawn, suits: (drawn: Drawn) => boolean): Drawn {
  for (;;) {
    const drawn = draw();
    if (suits(drawn)) return drawn;
  }
}

/** Each kind of task, by its name in an assignment's link. What one draws must never change either. */
export type TaskKinds<Task = unknown> = Record<string, (random: Random) => Task>;

/** Links and stored marks name a practice set by its seed, so what one draws must never change. */
export type DrawTasks<Task = unknown> = (random: Random) => Task[];
