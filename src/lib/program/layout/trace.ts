/** The steps of one table of a run. */
import { listed } from '../../base/numbers';
import { quote, InputError } from '../../base/input-error';
import { answerOf, pathFrom, type Answer, type CellAccess } from './answer';
import type { Grid } from './grid';
import { layOut } from './build-grid';
import { NONE } from '../replay/dataflow';
import { memoize } from '../../base/memoize';
import type { Run } from '../replay/run';
import { readsOf } from '../replay/sources';
import { MOST_STEPPED, writesOf } from './writes';

export interface ProgramTrace {
  run: Run;
  /** None if the program has no table. */
  grid?: Grid;
  /** What happens to the table, in order: a write's entry, or `~` a call's place in the run's. */
  actions: Int32Array;
  /** Each action's first step, and then the last step of all. */
  steps: Int32Array;
  isPushing: boolean;
  /** The sites that fill the table with one value before the work begins. */
  setUp: Set<number>;
  /** The cell that the printed answer came from, if it came from one. */
  answer?: Answer;
}

/** A write has a step to open it, one for each read, and its own. With no reads it has just that. */
export const stepsFor = (reads: number) => (reads === 0 ? 1 : reads > MOST_STEPPED ? 3 : reads + 2);

function chosenTable({ tables }: Run, wanted: string): number {
  const name = wanted.trim();
  const byLabel = tables.findIndex(({ label }) => label === name);
  const byName = tables.findIndex(({ names }) =>
    names.some((one) => one === name || one.endsWith(`.${name}`)),
  );
  if (!name || tables.length === 0 || byLabel >= 0 || byName >= 0)
    return Math.max(byLabel < 0 ? byName : byLabel, 0);
  throw new InputError(
    `This program has no table ${quote(name)}. It has ${listed(tables.slice(0, 6).map(({ label }) => label))}.`,
  );
}

/** `wanted` names the table, and may be empty for the likeliest. */
export function traceTable(run: Run, wanted: string): ProgramTrace {
  const { dataflow, tableOf, calls } = run;
  const table = chosenTable(run, wanted);
  const empty = {
    run,
    actions: new Int32Array(),
    steps: Int32Array.of(0),
    isPushing: false,
    setUp: new Set<number>(),
  };
  if (run.tables.length === 0) return empty;
  const isOwn = (container: number) => tableOf[container] === table;
  const writes = writesOf(run, table);
  const answer = answerOf(run, isOwn, writes.dependent.at(-1) ?? NONE);
  const ownCalls = [...calls.keys()].filter(
    (call) => calls[call].outcome !== 'passed' && isOwn(dataflow.containers[calls[call].cell]),
  );
  const extra = run.missingCell
    ? readsOf(dataflow, run.missingCell.statement, isOwn, MOST_STEPPED)
    : [];
  const grid = layOut(run, table, writes, extra, answer);
  if (!grid) return empty;

  const { shown, readCounts, isPushing, setUp } = writes;
  const actions = new Int32Array(shown.length + ownCalls.length);
  const steps = new Int32Array(actions.length + 1).fill(1, 0, 1);
  for (let action = 0, write = 0, call = 0; action < actions.length; action += 1) {
    const isCall = call < ownCalls.length && !(shown[write] < calls[ownCalls[call]].start);
    actions[action] = isCall ? ~ownCalls[call++] : shown[write];
    steps[action + 1] = steps[action] + (isCall ? 1 : stepsFor(readCounts[write++]));
  }
  return { run, grid, actions, steps, isPushing, setUp, answer };
}

/** The cells that the winners lead through, from the answer back. */
export const winningPath = memoize(({ run, grid, answer }: ProgramTrace): CellAccess[] =>
  answer ? pathFrom(run, answer, (container) => run.tableOf[container] === grid?.table) : [],
);
