/** The check by hand: a test file to run a solution on, and its answers pasted back. */
import { counted } from '../trace/numbers';
import { seeded } from '../base/random';
import { InputError } from '../base/input-error';
import { DEFAULT_SEED } from '../trace/tracer';
import { failureOf, type Report } from './check';
import { diagnose } from './diagnosis';
import type { Problem } from './problem';
import { answersIn, faultIn } from './trial';

const REPEATED_CASES = 8;
const LARGE_CASES = 6;

/**
 * The test file has the small cases, then some again backwards to reveal carried state, then the largest.
 * Answers are pasted and linked to without their file, so its cases must never change.
 */
export function testCases(problem: Problem): string[] {
  const large = [...problem.batches(seeded(DEFAULT_SEED), false)].flat().slice(-LARGE_CASES);
  return [...problem.telling, ...problem.telling.slice(0, REPEATED_CASES).reverse(), ...large];
}

/** Throws an `InputError` if these are not answers to the test file. */
export function checkPasted(problem: Problem, text: string): Report {
  const { telling } = problem;
  const [layout] = problem.layouts;
  const cases = testCases(problem);
  const answers = answersIn(text, cases.length);
  if (answers.length === 0)
    throw new InputError('There are no answers yet. Paste what your program printed.');
  if (answers[0] === `${cases.length}` && answers.length > cases.length)
    throw new InputError(
      'That is the test file itself. Run your program on it, and paste what it prints.',
    );
  const report = { passed: cases.length, layout: 0 };
  const answered = cases.slice(0, answers.length);
  const fault = faultIn(problem, answered, answers);
  const count = `The file has ${counted(cases.length, 'case')}, and this is ${counted(answers.length, 'answer')}.`;
  if (!fault) {
    if (answers.length === cases.length) return report;
    const missing = {
      kind: 'missing' as const,
      detail: `${count} It may have crashed there, or been cut off.`,
    };
    return {
      ...report,
      passed: answers.length,
      failure: failureOf(problem, layout, { cases: [cases[answers.length]], fault: missing }),
    };
  }
  const at = fault.at ?? 0;
  const detail = fault.kind === 'extra' ? count : undefined;
  // A case that is right once and wrong once depends on what came before it.
  const inconsistentAt = answered.findIndex((testCase, index) => {
    const firstAnswer = answers[cases.indexOf(testCase)];
    return fault.kind === 'wrong' && !problem.isRight(answers[index], firstAnswer);
  });
  const failure = failureOf(problem, layout, {
    cases: [cases[at]],
    fault: { ...fault, at: 0, detail },
  });
  if (fault.kind !== 'wrong') return { ...report, passed: at, failure };
  const diagnosis = diagnose(problem, cases[at], answers[at], answers.slice(0, telling.length));
  if (inconsistentAt >= 0 && diagnosis.pattern !== 'late') {
    failure.detail = `It answers ${problem.spoken(cases[inconsistentAt])} in two ways in this file, so state is carried between cases. Reset it for each.`;
  }
  return { ...report, passed: at, failure: { ...failure, ...diagnosis } };
}
