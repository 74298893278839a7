import { check } from '../check/check';

/** Checks a solution that is a function from its input's lines to its output's, or that throws. */
export function checkOf(problem, solve, layouts = problem.layouts.slice(0, 1)) {
  async function execute(input) {
    try {
      return { output: solve(input.trimEnd().split('\n')).join('\n'), ms: 0 };
    } catch (error) {
      return { output: '', ms: 0, ending: { kind: 'crash', detail: String(error) } };
    }
  }
  return check(problem, execute, { layouts });
}

/** A solution that reads a count, and answers each case by itself. */
export const eachCase = (answer) => (lines) => lines.slice(1).map((line) => answer(line));
