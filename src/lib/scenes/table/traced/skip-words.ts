/** What is said of a cell that no line writes because of its tests, and of a push that a test rules out. */
import { sort } from 'd3-array';
import {
  commentedSkip,
  conditionOfTest,
  counterAround,
  sentenceText,
  valueIn,
  type Grid,
  type ProgramFrame,
  type ProgramTrace,
  type Run,
} from '../../../program';
import { toneAt } from '../../../figures/tone';
import type { WorkingLine } from '../../../stage/scene';
import { counted } from '../../../trace/numbers';
import { sentences } from '../../sentences';
import { plainLine } from '../../working-line';
import type { CellCases } from '../picture';
import { nextCellInWords } from '../words';
import { nameOfPlace } from './sheet';
import { testInBrief, testInWords } from './test-words';

const MOST_TESTS_IN_WORKING = 4;
const MOST_TESTS_COMPARED = 100;

/** Each of the table's indices has a loop, so a deeper one goes through candidates. */
const candidateCounterOf = (run: Run, grid: Grid, test: number) =>
  counterAround(run, test, grid.axes.length + 1);

export function skipInWords(frame: ProgramFrame, grid: Grid, tests: number[], meaning?: string) {
  const { trace, place, time } = frame;
  const { run } = trace;
  const name = nameOfPlace(run, grid, place);
  if (trace.isPushing) {
    const counter = candidateCounterOf(run, grid, tests[0]);
    return sentences(
      testInWords(run, conditionOfTest(run, tests[0])),
      counter
        ? `That rules out the push from ${name} with ${counter}.`
        : `That rules out a push from ${name}.`,
    );
  }
  const value = valueIn(run, grid, place, time);
  return sentences(
    meaning && nextCellInWords(name, { meaning }),
    tests.length === 1
      ? testInWords(run, conditionOfTest(run, tests[0]))
      : `It makes ${counted(tests.length, 'test')}, and each rules a candidate out.`,
    value
      ? `So nothing writes ${name}, and it stays ${sentenceText(value)}.`
      : `So nothing writes ${name}.`,
  );
}

function briefAt(run: Run, test: number) {
  const condition = conditionOfTest(run, test);
  return condition ? testInBrief(run, condition) : { outcome: '', found: undefined };
}

/** The tests that got through most of their clauses, each with its values. */
export function workingOfSkip(run: Run, tests: number[]): WorkingLine[] {
  const clauseCountOf = (test: number) => conditionOfTest(run, test)?.clauses.length ?? 0;
  const shown = sort(
    sort(tests.slice(-MOST_TESTS_COMPARED), clauseCountOf).slice(-MOST_TESTS_IN_WORKING),
  );
  const lines = shown.map((test, position) => {
    const { outcome, found } = briefAt(run, test);
    const text = found ? `${outcome}: ${found}` : outcome;
    return plainLine(position < shown.length - 1 ? `${text};` : text);
  });
  return shown.length < tests.length ? [plainLine('…', true), ...lines] : lines;
}

export const casesOfSkip = (
  trace: ProgramTrace,
  grid: Grid,
  place: number,
  tests: number[],
): CellCases => ({
  title: nameOfPlace(trace.run, grid, place),
  count: tests.length,
  caseAt(position) {
    const { run, isPushing } = trace;
    const test = tests[position];
    const { outcome, found = outcome } = briefAt(run, test);
    const counter = candidateCounterOf(run, grid, test);
    const name =
      commentedSkip(trace, test, counter) ?? counter ?? (isPushing ? 'a push' : 'a write');
    return { name, tone: toneAt(position), state: 'impossible', formula: found };
  },
  isSolved: true,
});
