import type { Random } from '$lib/base/random';
import { OPEN } from './forest';

/** Every balanced string of this many pairs is equally likely. */
export function randomString(pairs: number, random: Random): string {
  // With one closer too many, exactly one rotation of a shuffle is balanced up to its last bracket.
  const codes = random.shuffle(new Uint8Array(2 * pairs + 1).fill(OPEN + 1).fill(OPEN, 0, pairs));
  let depth = 0;
  let lowest = 0;
  let cut = 0;
  for (let at = 0; at < codes.length; at += 1) {
    depth += codes[at] === OPEN ? 1 : -1;
    if (depth < lowest) [lowest, cut] = [depth, at + 1];
  }
  const text = new TextDecoder().decode(codes);
  return text.slice(cut) + text.slice(0, cut - 1);
}

export const stalk = (pairs: number) => '('.repeat(pairs) + ')'.repeat(pairs);

/** Strings that can be asked for by name, which keeps the largest ones short enough for a link. */
export const SHAPES: Record<string, (pairs: number, random: Random) => string> = {
  flat: (pairs) => '()'.repeat(pairs),
  nested: stalk,
  random: randomString,
};
