import { xorOf } from '$lib/engines/game/game';
import { range } from '$lib/base/numbers';

/** The powers of two that add up to a size, largest first. */
export const blocksOf = (size: number) =>
  range(0, 31 - Math.clz32(size))
    .map((bit) => 2 ** bit)
    .filter((block) => size & block)
    .reverse();

/** The move that takes values side by side from their xor down to a smaller `target`. */
export function retarget(values: number[], target: number) {
  const flips = xorOf(values) ^ target;
  const [leftmost] = blocksOf(flips);
  const part = values.findIndex((value) => value & leftmost);
  return { flips, leftmost, part, becomes: values[part] ^ flips };
}

/** Equal blocks cancel in twos from the left, so one survives only as the odd last of its size. */
export const survives = (sizes: number[], pile: number, block: number) =>
  (xorOf(sizes) & block) > 0 && sizes.findLastIndex((size) => size & block) === pile;
