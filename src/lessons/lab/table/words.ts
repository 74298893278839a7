import { DEFAULT_LANGUAGE } from '$lib/languages';
import { exampleFinder, type ProgramTrace, type TableOptions } from '$lib/program';
import type { TableMeaning } from '$lib/scenes/table/traced/table-meaning';
import { listed } from '$lib/base/numbers';
import { counted, plural } from '$lib/trace/numbers';
import examples from '../model/tables';

/** A longer prefix is quoted by its end alone. */
const LONGEST_PREFIX = 14;

/** Tick 1 of an axis is the first letter of a word of the input. */
const letters = (word: number) => (tick: number, words: string[]) => words[word]?.[tick - 1];

function prefix(word = '', length: unknown): string {
  const start = word.slice(0, Number(length));
  if (!start) return 'nothing';
  return start.length > LONGEST_PREFIX ? `“…${start.slice(2 - LONGEST_PREFIX)}”` : `“${start}”`;
}

const TWO_WORDS = [
  { label: 'letters of the first word', note: letters(0) },
  { label: 'letters of the second', note: letters(1) },
];

const MEANINGS: Partial<Record<keyof typeof examples, TableMeaning>> = {
  knapsack: {
    opening:
      'dp[i][w] is the most value that the first i items can give in a bag that holds weight w. With no items it is 0. Each row then offers one more item, to leave or to take.',
    meaning: ([i, w], words) =>
      `the best for room ${w}, now that item ${i} is on offer, of weight ${words[2 * Number(i)]} and value ${words[2 * Number(i) + 1]}`,
    axes: [{ label: 'items offered' }, { label: 'room in the bag' }],
  },
  lcs: {
    opening:
      'dp[i][j] is the most letters that the first i of one word and the first j of the other share, in order. Against no letters at all it is 0.',
    meaning: ([i, j], [a, b]) =>
      `how many letters ${prefix(a, i)} and ${prefix(b, j)} share, in order. Their last letters ${a?.[Number(i) - 1] === b?.[Number(j) - 1] ? 'match, so both are used' : 'differ, so one must be dropped'}`,
    axes: TWO_WORDS,
  },
  edit: {
    opening:
      'dp[i][j] is the fewest edits that turn the first i letters of one word into the first j of the other. An edit changes, deletes or inserts one letter.',
    meaning: ([i, j], [a, b]) => `the fewest edits from ${prefix(a, i)} to ${prefix(b, j)}`,
    axes: TWO_WORDS,
  },
  coins: {
    opening:
      'ways[total] counts the ways to pay a total. With no coins, only 0 can be paid. The program keeps one list, so each coin’s pass over it is drawn as a row of its own.',
    meaning: ([coin, total]) =>
      `the ways to pay ${total} without a coin of ${coin}, plus the ways that use one`,
    axes: [{ label: 'one row a pass' }, { label: 'the amount to pay' }],
  },
  interval: {
    opening:
      'Joining two neighbouring piles costs their total size. dp[i][j] is the least cost of making piles i to j into one. A single pile costs 0, and short stretches come before long ones.',
    meaning: ([i, j]) =>
      `the least cost of joining piles ${i} to ${j}. The last join may cut them in ${counted(Number(j) - Number(i), 'place')}`,
    axes: [{ label: 'first pile' }, { label: 'last pile' }],
  },
  sushi: {
    opening:
      'Each roll picks a plate at random, and one piece on it is eaten. All that matters is how many plates hold three, two and one. The function’s cache is the table.',
    meaning(index) {
      const plates = index
        .map((count, axis) => ({ count: Number(count), pieces: 3 - axis }))
        .filter(({ count }) => count > 0)
        .map(({ count, pieces }) => `${count} ${plural(count, 'plate')} of ${pieces}`);
      return `the expected rolls with ${listed(plates) || 'nothing'} left`;
    },
    axes: [],
  },
  memory: {
    opening:
      'D[T, K] is the expected number of moves with T cards on the table, K of them known. This is the first lesson’s recurrence, as a plain program with a dict.',
    meaning: ([T, K]) =>
      `the expected moves with ${counted(Number(T), 'card')} left, ${K} of them known`,
    axes: [{ label: 'cards left' }, { label: 'known cards' }],
  },
};

const exampleOf = exampleFinder(DEFAULT_LANGUAGE, examples);
/** A run's example is remembered, as each step needs it and a long program is slow to compare. */
const exampleByRun = new WeakMap<ProgramTrace['run'], string | undefined>();

/** Only an example has a meaning, and only if its run gave the example's usual table. */
export function tableMeaningOf({ run, grid }: ProgramTrace, options: TableOptions) {
  if (!exampleByRun.has(run)) exampleByRun.set(run, exampleOf(options));
  const example = exampleByRun.get(run);
  if (!example || options.call) return undefined;
  const tableMeaning = MEANINGS[example as keyof typeof examples];
  if (!tableMeaning) return undefined;
  // The one example that labels no axes has three, whose layers have titles instead.
  const axisCount = tableMeaning.axes.length || 3;
  const isUsual = grid?.table === 0 && grid.axes.length === axisCount && !run.ending;
  return isUsual ? tableMeaning : undefined;
}
