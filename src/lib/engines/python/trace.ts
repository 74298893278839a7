/** The steps of one table of a run. */
import { listed } from '../../trace/numbers';
import { quote, Refusal } from '../../trace/refusal';
import { type Grid } from './grid';
import { layOut } from './layout';
import { NONE, Tag, tagAt } from './ledger';
import type { Run } from './run';
import { readsOf } from './sources';
import { MOST_STEPPED, writesOf } from './writes';

export interface ProgramTrace {
  run: Run;
  /** None if the program has no table. */
  grid?: Grid;
  /** What happens to the table, in order: a write's entry, or `~` a call's place in the run's. */
  acts: Int32Array;
  /** Each act's first step, and then the last step of all. */
  steps: Int32Array;
  isPushing: boolean;
  /** The statement that prints the table's answer, or `NONE`. */
  answer: number;
}

const MOST_PRINTS_TRIED = 200;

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
  throw new Refusal(
    `This program has no table ${quote(name)}. It has ${listed(tables.slice(0, 6).map(({ label }) => label))}.`,
  );
}

/** `wanted` names the table, and may be empty for the likeliest. */
export function traceTable(run: Run, wanted: string): ProgramTrace {
  const { ledger, tableOf, calls } = run;
  const table = chosenTable(run, wanted);
  const empty = {
    run,
    acts: new Int32Array(),
    steps: Int32Array.of(0),
    isPushing: false,
    answer: NONE,
  };
  if (run.tables.length === 0) return empty;
  const isOwn = (strip: number) => tableOf[strip] === table;
  const writes = writesOf(run, table);
  const answer =
    run.uses
      .slice(-MOST_PRINTS_TRIED)
      .findLast((use) => readsOf(ledger, use, isOwn, 1).length > 0) ?? NONE;
  const printed = answer === NONE ? [] : readsOf(ledger, answer, isOwn, 2);
  const ownCalls = [...calls.keys()].filter(
    (call) => calls[call].outcome !== 'passed' && isOwn(ledger.strips[calls[call].cell]),
  );
  const extra = [
    ...printed.filter((entry) => printed.length === 1 && tagAt(ledger, entry) === Tag.read),
    ...(run.fall ? readsOf(ledger, run.fall.statement, isOwn, MOST_STEPPED) : []),
  ];
  const grid = layOut(run, table, writes, extra);
  if (!grid) return empty;

  const { shown, readCounts, isPushing } = writes;
  const acts = new Int32Array(shown.length + ownCalls.length);
  const steps = new Int32Array(acts.length + 1).fill(1, 0, 1);
  for (let act = 0, write = 0, call = 0; act < acts.length; act += 1) {
    const isCall = call < ownCalls.length && !(shown[write] < calls[ownCalls[call]].start);
    acts[act] = isCall ? ~ownCalls[call++] : shown[write];
    steps[act + 1] = steps[act] + (isCall ? 1 : stepsFor(readCounts[write++]));
  }
  return { run, grid, acts, steps, isPushing, answer };
}
