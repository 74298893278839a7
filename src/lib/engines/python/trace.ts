/** The steps of one table of a run. */
import { listed } from '../../trace/numbers';
import { quote, Refusal } from '../../trace/refusal';
import { answerOf, pathFrom, type Answer, type Visit } from './answer';
import type { Grid } from './grid';
import { layOut } from './layout';
import { NONE } from './ledger';
import { onceForEach } from './once';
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
    setUp: new Set<number>(),
  };
  if (run.tables.length === 0) return empty;
  const isOwn = (strip: number) => tableOf[strip] === table;
  const writes = writesOf(run, table);
  const answer = answerOf(run, isOwn, writes.dependent.at(-1) ?? NONE);
  const ownCalls = [...calls.keys()].filter(
    (call) => calls[call].outcome !== 'passed' && isOwn(ledger.strips[calls[call].cell]),
  );
  const extra = run.fall ? readsOf(ledger, run.fall.statement, isOwn, MOST_STEPPED) : [];
  const grid = layOut(run, table, writes, extra, answer);
  if (!grid) return empty;

  const { shown, readCounts, isPushing, setUp } = writes;
  const acts = new Int32Array(shown.length + ownCalls.length);
  const steps = new Int32Array(acts.length + 1).fill(1, 0, 1);
  for (let act = 0, write = 0, call = 0; act < acts.length; act += 1) {
    const isCall = call < ownCalls.length && !(shown[write] < calls[ownCalls[call]].start);
    acts[act] = isCall ? ~ownCalls[call++] : shown[write];
    steps[act + 1] = steps[act] + (isCall ? 1 : stepsFor(readCounts[write++]));
  }
  return { run, grid, acts, steps, isPushing, setUp, answer };
}

/** The cells that the winners lead through, from the answer back. */
export const winningPath = onceForEach(({ run, grid, answer }: ProgramTrace): Visit[] =>
  answer ? pathFrom(run, answer, (strip) => run.tableOf[strip] === grid?.table) : [],
);
