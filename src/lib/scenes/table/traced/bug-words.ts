/** What is said of a language's warnings, such as an overflow or an index out of range. */
import { listed } from '../../../base/numbers';
import {
  hiddenBugsOf,
  nameAt,
  NONE,
  type BugAtStep,
  type ProgramFrame,
  type Run,
  type Warning,
} from '../../../program';
import { candidateInHand } from './candidates';

type Overflow = Extract<BugAtStep, { kind: 'overflow' }>;

function resultsOf({ left, sign, right, bits }: Overflow) {
  const [first, second] = [left, right].map(BigInt);
  const exact = { '+': first + second, '-': first - second, '*': first * second }[sign];
  return { exact, wrapped: BigInt.asIntN(bits, exact) };
}

function overflowInWords(bug: Overflow): string {
  const { line, left, sign, right, bits } = bug;
  const { exact, wrapped } = resultsOf(bug);
  const sum = `${left} ${sign} ${right.startsWith('-') ? `(${right})` : right}`;
  return `Note: on line ${line}, ${sum} overflows ${bits} bits, and gives ${wrapped} in place of ${exact}.`;
}

/** The note for the step at which the bug happens. */
export function bugInWords(bug: BugAtStep): string | undefined {
  if (bug.kind === 'overflow') return overflowInWords(bug);
  const { line, name, index, length, reached } = bug;
  // A run that stopped there has a message of its own.
  if (!reached) return undefined;
  return index < 0
    ? `Note: on line ${line}, the index ${index} is out of range for ${name}, whose first index is 0. It reaches ${reached} instead.`
    : `Note: on line ${line}, the index ${index} is out of range for ${name}, whose last index is ${length - 1}. It reaches ${reached} instead.`;
}

const bugInBrief = ({ kind, step, line }: BugAtStep) =>
  kind === 'overflow'
    ? `Note: at step ${step}, an integer overflows on line ${line}.`
    : `Note: at step ${step}, an index is out of range on line ${line}.`;

/** A bug is told at its step. The first step and the last point to the first bug. */
export function bugsAtStep(bugs: BugAtStep[], step: number, isAtEdge: boolean): string | undefined {
  const own = bugs.find((bug) => bug.step === step && bugInWords(bug));
  if (own) return bugInWords(own);
  const first = isAtEdge && bugs.find(bugInWords);
  return first ? bugInBrief(first) : undefined;
}

/** In a table, a bug is also told when the candidate that shows it is weighed. */
export function bugsInTable({ trace, step, event, actionIndex }: ProgramFrame): string | undefined {
  const bugs = hiddenBugsOf(trace);
  const shown = event.type === 'cell-read' && bugs.length > 0 && candidateInHand(trace, event);
  if (!shown) return bugsAtStep(bugs, step, actionIndex === NONE);
  const isShown = (bug: BugAtStep) =>
    bug.kind === 'overflow'
      ? shown.value === `${resultsOf(bug).wrapped}`
      : shown.reads.some((read) => nameAt(trace.run, read) === bug.reached);
  const own = bugs.find((bug) => bug.step === trace.steps[actionIndex + 1] - 1 && isShown(bug));
  return own && bugInWords(own);
}

const linesWith = (warnings: Warning[], wanted: Warning['kind']) =>
  warnings.filter(({ kind }) => kind === wanted).map(({ line }) => line);

export function orderInWords(warnings: Warning[]): string | undefined {
  const lines = linesWith(warnings, 'right-to-left');
  if (lines.length === 0) return undefined;
  return lines.length === 1
    ? `Line ${lines[0]} makes its calls from right to left, as it does on a judge.`
    : `Lines ${listed(lines)} make their calls from right to left, as they do on a judge.`;
}

export function untracedInWords({ warnings }: Run): string | undefined {
  const lines = linesWith(warnings, 'untraced');
  if (lines.length === 0) return undefined;
  if (lines.includes(0))
    return 'This program could not be traced, so it was run for its output alone.';
  return lines.length === 1
    ? `Line ${lines[0]} ran, but could not be traced, so it has no steps.`
    : `Lines ${listed(lines)} ran, but could not be traced, so they have no steps.`;
}
