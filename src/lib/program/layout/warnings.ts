/** The steps at which a language's warnings are told. */
import { memoize } from '../../base/memoize';
import type { Warning } from '../log/contract';
import { actionIndexFrom } from './notes';
import type { ProgramTrace } from './trace';

/** A bug that the language hides. */
export type HiddenBug = Extract<Warning, { kind: 'overflow' | 'out-of-range' }>;
export type BugAtStep = HiddenBug & { step: number };

export const isHiddenBug = <One extends Warning>(warning: One): warning is One & HiddenBug =>
  warning.kind === 'overflow' || warning.kind === 'out-of-range';

/** Each belongs to the last step of the action that was under way or came next, or else to the end. */
export const hiddenBugsOf = memoize((trace: ProgramTrace): BugAtStep[] => {
  const { run, actions, steps } = trace;
  return run.warnings.filter(isHiddenBug).map(({ time, ...bug }) => {
    const action = actionIndexFrom(trace, time);
    return {
      ...bug,
      step: action < actions.length ? steps[action + 1] - 1 : steps[actions.length],
    };
  });
});

function printedBug(bug: BugAtStep): object {
  const { kind, line, step } = bug;
  if (bug.kind === 'overflow')
    return { kind, line, step, left: bug.left, sign: bug.sign, right: bug.right, bits: bug.bits };
  return {
    kind,
    line,
    step,
    name: bug.name,
    index: bug.index,
    length: bug.length,
    reached: bug.reached ?? null,
  };
}

/** The first of each kind, as `chalktrace trace` prints them. */
export const printedBugs = (bugs: BugAtStep[]) =>
  bugs.filter((bug) => bug === bugs.find(({ kind }) => kind === bug.kind)).map(printedBug);
