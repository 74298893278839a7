import { distinct, mex, xorOf } from '$lib/engines/game/game';
import { range, sum } from '$lib/base/numbers';
import { drawUntil, type Random, type TaskKinds } from '$lib/base/random';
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

const stringOf = (random: Random, pairs: number, suits: (forest: Forest) => boolean) =>
  drawUntil(
    () => randomString(pairs, random),
    (text) => {
      const forest = solveForest(text);
      const height = heightOf(forest, ROOT);
      // No taller than a phone has room for.
      return height > 1 && height <= 4 && suits(forest);
    },
  );
const numbers = (random: Random, count: number, least: number, most: number) =>
  range(1, count).map(() => random.between(least, most));
const hasOnlyDeepWins = (forest: Forest) =>
  forest.grundy > 0 && winningPairs(forest).every((pair) => forest.parent[pair] !== ROOT);

function winnerTask(random: Random, pairs: number): Task {
  const isLost = random.pick([true, false]);
  const text = stringOf(random, pairs, ({ grundy }) => (grundy === 0) === isLost);
  return { type: 'winner-asked', text };
}

/** A value is odd exactly when its pairs are, so not every wish can be met. This one can. */
const stringTask = (random: Random, pairs: number): Task => ({
  type: 'string-asked',
  text: stringOf(random, pairs, ({ grundy }) => grundy > 1 && grundy < pairs - 1),
});

export const KINDS = {
  xor: (random) => ({
    type: 'xor-asked',
    piles: drawUntil(
      () => numbers(random, 3, 1, 7),
      (sizes) => new Set(sizes).size === 3 && xorOf(sizes) !== sum(sizes),
    ),
  }),
  mex: (random) => ({
    type: 'mex-asked',
    ...drawUntil(
      () => {
        const takes = distinct(numbers(random, 5, 1, 9));
        const size = random.between(10, 20);
        const row = grundyRow(takes, size);
        return { takes, size, reached: leavesOf(takes, size).map((left) => row[left]) };
      },
      ({ reached }) => mex(reached) > 0 && mex(reached) < Math.max(...reached),
    ),
  }),
  winner: (random) => winnerTask(random, 4),
  value: (random) => ({
    type: 'value-asked',
    text: stringOf(random, 6, isTelling),
    isLarge: false,
  }),
  labels: (random) => ({ type: 'labels-asked', text: stringOf(random, 7, isTelling) }),
  move: (random) => ({ type: 'move-asked', text: stringOf(random, 7, hasOnlyDeepWins) }),
  large: (random) => ({
    type: 'value-asked',
    text: stringOf(random, 11, isTelling),
    isLarge: true,
  }),
  string: (random) => stringTask(random, random.between(6, 7)),
} satisfies TaskKinds<Task>;

export const WIDER_KINDS = {
  winner: (random) => winnerTask(random, random.pick([4, 6])),
  string: (random) => stringTask(random, random.between(8, 9)),
} satisfies TaskKinds<Task>;

export default function drawTasks(random: Random): Task[] {
  return Object.values(KINDS).map((draw) => draw(random));
}
