/** The steps of one table of a run. */
import { listed } from '../../base/numbers';
import { quote, InputError } from '../../base/input-error';
import type { Updates } from '../decisions/decision';
import { actionOfCall, actionOfSkip, timeOfAction } from './actions';
import { answerOf, pathFrom, type Answer, type CellAccess } from './answer';
import type { Grid } from './grid';
import { layOut } from './build-grid';
import { NONE } from '../replay/data/dataflow';
import { memoize } from '../../base/memoize';
import type { Run } from '../replay/run';
import { readsOf } from '../replay/data/sources';
import { findUpdates, updatesOf, type UpdateBits } from './updates';
import { stepCounter } from './write-steps';
import { FEW_READS, writesOf, type Writes } from './writes';

export interface ProgramTrace {
  run: Run;
  /** A program that has no table has no grid. */
  grid?: Grid;
  /** The writes, the calls and the skips that make steps, in order. `actions.ts` says how each is encoded. */
  actions: Int32Array;
  /** How many of the actions are writes. */
  writeCount: number;
  /** Each action's first step, and then the last step of all. */
  steps: Int32Array;
  isPushing: boolean;
  updateBits?: UpdateBits;
  /** The sites that fill the table with one value before the work begins. */
  setupSites: Set<number>;
  /** The cell that the printed answer came from, if it came from one. */
  answer?: Answer;
}

/** Merges a table's writes with its other actions, in the order in which they happened, and numbers their steps. */
function actionsOf(run: Run, grid: Grid, writes: Writes, updates: Updates, others: number[]) {
  const { shown, readCounts, isPushing } = writes;
  const countSteps = stepCounter({ run, updates, isPushing });
  const actions = new Int32Array(shown.length + others.length);
  const steps = new Int32Array(actions.length + 1);
  // Step 0 shows the table before any action.
  steps[0] = 1;
  let nextWrite = 0;
  let nextOther = 0;
  for (let index = 0; index < actions.length; index += 1) {
    const otherTime =
      nextOther < others.length ? timeOfAction(run, grid, others[nextOther]) : Infinity;
    if (nextWrite < shown.length && shown[nextWrite] < otherTime) {
      actions[index] = shown[nextWrite];
      steps[index + 1] = steps[index] + countSteps(shown[nextWrite], readCounts[nextWrite] > 0);
      nextWrite += 1;
    } else {
      actions[index] = others[nextOther];
      steps[index + 1] = steps[index] + 1;
      nextOther += 1;
    }
  }
  return { actions, steps };
}

const MOST_TABLES_NAMED = 6;

function chosenTable({ tables }: Run, wanted: string): number {
  const name = wanted.trim();
  const byLabel = tables.findIndex(({ label }) => label === name);
  const byName = tables.findIndex(({ names }) =>
    names.some((alias) => alias === name || alias.endsWith(`.${name}`)),
  );
  if (byLabel >= 0) return byLabel;
  if (byName >= 0) return byName;
  if (!name || tables.length === 0) return 0;
  throw new InputError(
    `This program has no table ${quote(name)}. It has ${listed(tables.slice(0, MOST_TABLES_NAMED).map(({ label }) => label))}.`,
  );
}

/** `wanted` names the table, and may be empty for the likeliest. */
export function traceTable(run: Run, wanted: string): ProgramTrace {
  const { dataflow, tableOf, calls } = run;
  const table = chosenTable(run, wanted);
  const empty = {
    run,
    actions: new Int32Array(),
    writeCount: 0,
    steps: Int32Array.of(0),
    isPushing: false,
    setupSites: new Set<number>(),
  };
  if (run.tables.length === 0) return empty;
  const isInTable = (container: number) => tableOf[container] === table;
  const writes = writesOf(run, table);
  const answer = answerOf(run, isInTable, writes.dependent.at(-1) ?? NONE);
  const tableCalls = [...calls.keys()].filter(
    (call) => calls[call].outcome !== 'passed' && isInTable(dataflow.containers[calls[call].cell]),
  );
  const extra = run.missingCell
    ? readsOf(dataflow, run.missingCell.statement, isInTable, FEW_READS)
    : [];
  const grid = layOut(run, table, writes, extra, answer);
  if (!grid) return empty;

  const { isPushing, setupSites } = writes;
  const updateBits = findUpdates(run, grid, writes);
  const updates = updatesOf({ run, grid, updateBits });
  // A table has calls or skips, and never both.
  const others = [
    ...tableCalls.map(actionOfCall),
    ...grid.skippedPlaces.flatMap((place, skip) => (place === NONE ? [] : actionOfSkip(skip))),
  ];
  const { actions, steps } = actionsOf(run, grid, writes, updates, others);
  const writeCount = writes.shown.length;
  return { run, grid, actions, writeCount, steps, isPushing, updateBits, setupSites, answer };
}

export const hasCalls = ({ run, actions, writeCount }: ProgramTrace) =>
  run.calls.length > 0 && actions.length > writeCount;

/** The cells that the winners lead through, from the answer back. */
export const winningPath = memoize(({ run, grid, answer }: ProgramTrace): CellAccess[] =>
  answer ? pathFrom(run, answer, (container) => run.tableOf[container] === grid?.table) : [],
);
