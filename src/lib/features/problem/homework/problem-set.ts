/** A pool's tasks, as a set that can be assigned. What it draws must never change. */
import { memoize } from '../../../base/memoize';
import type { Random } from '../../../base/random';
import type { LabTrace } from '../../../program';
import type { AssignableSet } from '../../../quiz/practice-set';
import { ANSWER_TITLE, answerTaskOf, choicesIn } from './answer-task';
import { CELL_TITLES, cellTasksOf } from './cell-tasks';
import Figure from './Figure.svelte';
import type { Pool } from './pool';
import type { Task, TaskFrame } from './task';

/** Answers are asked first on the inputs that catch a mistake, if there are this many. */
const FEWEST_CATCHING = 6;

const factsOf = memoize((task: Task) => task.facts());

/** How many tasks can be asked together, taking each input's first that fits. */
function roomAmong(tasksByInput: Task[][]): number {
  const taken: Task[] = [];
  const tells = (one: Task, other: Task) =>
    factsOf(other).hides.some((fact) => factsOf(one).shows.includes(fact));
  for (const tasks of tasksByInput) {
    const fits = tasks.find((task) => taken.every((old) => !tells(task, old) && !tells(old, task)));
    if (fits) taken.push(fits);
  }
  return taken.length;
}

/** A task is known by its id. `traces` has one for each input, or none. */
export function problemSetOf(pool: Pool, traces: LabTrace[]): AssignableSet<string, TaskFrame> {
  const { program, table = '', examples } = pool;
  const keysAt = (at: number) => ({
    program: program.source,
    language: program.language,
    input: examples[at].input,
    table,
    view: traces.length > 0 ? 'table' : 'auto',
  });
  const cells = traces.map((trace, at) => cellTasksOf(trace, at, keysAt(at)));
  const answers = examples.map((_, at) => [answerTaskOf(pool, at, keysAt(at), traces[at])]);
  const kinds = Object.entries({
    value: cells.map(({ value }) => value),
    winner: cells.map(({ winner }) => winner),
    answer: answers,
  })
    .map(([kind, byInput]) => [kind, byInput.filter(({ length }) => length > 0)] as const)
    .filter(([, byInput]) => byInput.length > 0);
  const tasks = new Map(kinds.flatMap(([, byInput]) => byInput.flat()).map((one) => [one.id, one]));
  const taskWith = (id: string) => tasks.get(id) as Task;
  const drawFrom = (byInput: Task[][]) => (random: Random) => random.pick(random.pick(byInput)).id;
  const widerKinds = Object.fromEntries(kinds.map(([kind, byInput]) => [kind, drawFrom(byInput)]));
  const catching = answers.filter((_, at) => examples[at].wrong.some(Boolean));
  // Of two answers, a mistake may always get the same one wrong.
  const prefersCatching = catching.length >= FEWEST_CATCHING && !choicesIn(pool);
  return {
    exerciseOf: (id) => taskWith(id).exercise,
    Figure,
    homework: {
      kinds: { ...widerKinds, answer: drawFrom(prefersCatching ? catching : answers) },
      widerKinds,
      factsOf: (id) => factsOf(taskWith(id)),
      frameOf: (id) => taskWith(id).frame,
      titles: { ...CELL_TITLES, answer: ANSWER_TITLE },
      most: Object.fromEntries(kinds.map(([kind, byInput]) => [kind, roomAmong(byInput)])),
      mistakes: Object.fromEntries(pool.mistakes.map((name, at) => [`mistake-${at}`, name])),
    },
  };
}
