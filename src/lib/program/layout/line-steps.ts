/** Finds the steps that a line of the program takes part in. */
import { memoize } from '../../base/memoize';
import type { LineSteps } from '../../trace/timeline';
import { endOf, NONE } from '../replay/data/dataflow';
import { readsOf } from '../replay/data/sources';
import { callOfAction, isSkipAction, isWriteAction } from './actions';
import { actionIndexAt } from './frames';
import type { ProgramTrace } from './trace';
import { inAnyTable } from './writes';

/** Following a write's reads is slow, so a long run is asked for them only at its two ends. */
const ACTIONS_FOLLOWED_AT_EACH_END = 1000;
const MOST_READS_FOLLOWED = 32;

const lineOfEntry = ({ run }: ProgramTrace, entry: number) =>
  entry === NONE ? 0 : run.sites[run.dataflow.sites[entry]].line;

/** The line that stores a write's value, or that answers a call with no write, as a base case does. */
function ownLineOf(trace: ProgramTrace, action: number): number {
  if (isWriteAction(action)) return lineOfEntry(trace, action);
  if (isSkipAction(action)) return 0;
  const { outcome, cell } = callOfAction(trace.run, action);
  return outcome === 'stored' || outcome === 'relayed' ? 0 : lineOfEntry(trace, cell);
}

/** The lines that read what a write stores, as `best = max(best, dp[j])` does for `dp[i] = best`. */
function readingLinesOf(trace: ProgramTrace, action: number): number[] {
  if (!isWriteAction(action)) return [];
  const { dataflow } = trace.run;
  return readsOf(dataflow, action, inAnyTable(trace.run), MOST_READS_FOLLOWED)
    .flatMap((read) => [read, endOf(dataflow, read)])
    .map((entry) => lineOfEntry(trace, entry));
}

const linesOf = memoize((trace: ProgramTrace) => {
  const { actions } = trace;
  const own = new Set<number>();
  for (const action of actions) own.add(ownLineOf(trace, action));
  const followed = [
    ...actions.subarray(0, ACTIONS_FOLLOWED_AT_EACH_END),
    ...actions.subarray(ACTIONS_FOLLOWED_AT_EACH_END).subarray(-ACTIONS_FOLLOWED_AT_EACH_END),
  ];
  const all = new Set([...own, ...followed.flatMap((action) => readingLinesOf(trace, action))]);
  all.delete(0);
  return { own, all };
});

export function lineStepsOf(trace: ProgramTrace): LineSteps {
  const { actions, steps } = trace;
  return {
    lines: () => [...linesOf(trace).all],
    nextWrite(line, step) {
      const { own, all } = linesOf(trace);
      if (!all.has(line)) return undefined;
      const isOnLine = own.has(line)
        ? (action: number) => ownLineOf(trace, action) === line
        : (action: number) => readingLinesOf(trace, action).includes(line);
      const start = Math.max(0, actionIndexAt(trace, step + 1));
      for (let passed = 0; passed < actions.length; passed += 1) {
        const index = (start + passed) % actions.length;
        const hasSteps = steps[index + 1] > steps[index];
        if (hasSteps && isOnLine(actions[index]))
          return { first: steps[index], last: steps[index + 1] - 1 };
      }
      return undefined;
    },
  };
}
