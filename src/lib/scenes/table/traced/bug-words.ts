/** What is said of the bugs that a language hides: an overflow, and an index out of range. */
import type { BugAtStep, Run } from '../../../program';
import { listed } from '../../../base/numbers';

function overflowInWords({
  line,
  left,
  sign,
  right,
  bits,
}: Extract<BugAtStep, { kind: 'overflow' }>): string {
  const [first, second] = [left, right].map(BigInt);
  const exact = { '+': first + second, '-': first - second, '*': first * second }[sign];
  const sum = `${left} ${sign} ${second < 0 ? `(${right})` : right}`;
  return `Note: on line ${line}, ${sum} overflows ${bits} bits, and gives ${BigInt.asIntN(bits, exact)} in place of ${exact}.`;
}

/** The note for the step at which the bug happens. */
function bugInWords(bug: BugAtStep): string | undefined {
  if (bug.kind === 'overflow') return overflowInWords(bug);
  const { line, name, index, length, reached } = bug;
  // A run that stopped there has a message of its own.
  return (
    reached &&
    `Note: on line ${line}, the index ${index} is out of range for ${name}, whose last index is ${length - 1}. It reaches ${reached} instead.`
  );
}

const bugInBrief = ({ kind, step, line }: BugAtStep) =>
  kind === 'overflow'
    ? `Note: at step ${step}, an integer overflows on line ${line}.`
    : `Note: at step ${step}, an index is out of range on line ${line}.`;

/** A bug is told at its step. The first step and the last point to the first bug. */
export function bugsAtStep(bugs: BugAtStep[], step: number, isAtEdge: boolean): string | undefined {
  const told = bugs.filter(bugInWords);
  const own = told.find((bug) => bug.step === step);
  if (own) return bugInWords(own);
  return isAtEdge && told.length > 0 ? bugInBrief(told[0]) : undefined;
}

export function untracedInWords({ warnings }: Run): string | undefined {
  const lines = warnings.filter(({ kind }) => kind === 'untraced').map(({ line }) => line);
  if (lines.length === 0) return undefined;
  if (lines.includes(0))
    return 'This program could not be traced, so it was run for its output alone.';
  return lines.length === 1
    ? `Line ${lines[0]} ran, but could not be traced, so it has no steps.`
    : `Lines ${listed(lines)} ran, but could not be traced, so they have no steps.`;
}
