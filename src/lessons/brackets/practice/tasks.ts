import { distinct, mex, xorOf } from '$lib/engines/game/game';
import { range, sum } from '$lib/trace/numbers';
import { drawUntil, type Random } from '$lib/trace/random';
import { groupsIn, heightOf, ROOT, solveForest, type Forest } from '../model/forest';
import { randomString } from '../model/generate';
import { grundyRow, leavesOf } from '../model/subtraction';
import { winningPairs } from '../model/targets';

export type Task =
  | { type: 'xor-asked'; piles: number[] }
  | { type: 'mex-asked'; takes: number[]; size: number; reached: number[] }
  | { type: 'winner-asked' | 'labels-asked' | 'move-asked'; text: string }
  | { type: 'value-asked'; text: string; isLarge: boolean }
  /** A string of the same length and value as `text`. */
  | { type: 'string-asked'; text: string };

/** Whether adding, or going by height, would show up as a wrong value. */
function isTelling(forest: Forest): boolean {
  const total = sum(groupsIn(forest, ROOT).map((group) => forest.value[group]));
  return forest.grundy > 0 && ![total, heightOf(forest, ROOT)].includes(forest.grundy);
}

export default function drawTasks(random: Random): Task[] {
  const stringOf = (pairs: number, suits: (forest: Forest) => boolean) =>
    drawUntil(
      () => randomString(pairs, random),
      (text) => {
        const forest = solveForest(text);
        const height = heightOf(forest, ROOT);
        // No taller than a phone has room for.
        return height > 1 && height <= 4 && suits(forest);
      },
    );
  const numbers = (count: number, least: number, most: number) =>
    range(1, count).map(() => random.between(least, most));

  const piles = drawUntil(
    () => numbers(3, 1, 7),
    (sizes) => new Set(sizes).size === 3 && xorOf(sizes) !== sum(sizes),
  );
  const taking = drawUntil(
    () => {
      const [takes, size] = [distinct(numbers(5, 1, 9)), random.between(10, 20)];
      const row = grundyRow(takes, size);
      return { takes, size, reached: leavesOf(takes, size).map((left) => row[left]) };
    },
    ({ reached }) => mex(reached) > 0 && mex(reached) < Math.max(...reached),
  );
  const isLost = random.pick([true, false]);
  const hasOnlyDeepWins = (forest: Forest) =>
    forest.grundy > 0 && winningPairs(forest).every((pair) => forest.parent[pair] !== ROOT);
  return [
    { type: 'xor-asked', piles },
    { type: 'mex-asked', ...taking },
    { type: 'winner-asked', text: stringOf(4, ({ grundy }) => (grundy === 0) === isLost) },
    { type: 'value-asked', text: stringOf(6, isTelling), isLarge: false },
    { type: 'labels-asked', text: stringOf(7, isTelling) },
    { type: 'move-asked', text: stringOf(7, hasOnlyDeepWins) },
    { type: 'value-asked', text: stringOf(11, isTelling), isLarge: true },
    {
      type: 'string-asked',
      // A value is odd exactly when its pairs are, so not every wish can be met. This one can.
      text: stringOf(random.between(6, 7), ({ grundy, pairs }) => grundy > 1 && grundy < pairs - 1),
    },
  ];
}
