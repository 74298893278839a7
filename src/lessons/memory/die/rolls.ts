/** Real rolls, which know nothing of the recurrence. */
import { seeded, type Random } from '$lib/base/random';

/** One game's rolls, until every face has shown. */
export function playOne(faces: number, random: Random): number[] {
  const rolls = new Array<number>();
  const seen = new Uint8Array(faces + 1);
  for (let missing = faces; missing > 0;) {
    const face = random.between(1, faces);
    missing -= 1 - seen[face];
    seen[face] = 1;
    rolls.push(face);
  }
  return rolls;
}

export const MOST_ROLLED = 100_000;

/** The reader's games after so many rolls in all: the one in hand, and how long those before it were. */
export function rolledSoFar(faces: number, seed: number, rolled: string) {
  const random = seeded(seed);
  const lengths = new Array<number>();
  const count = Math.min(MOST_ROLLED, Math.max(0, Math.floor(Number(rolled)) || 0));
  for (let left = count; ;) {
    const game = playOne(faces, random);
    if (left <= game.length)
      return { count, rolls: game.slice(0, left), toCome: game.length - left, lengths };
    left -= game.length;
    lengths.push(game.length);
  }
}
