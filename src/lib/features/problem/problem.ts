/** An author's problem, as a link takes it to the checker and to homework. */
import { packText } from '../../base/packed-text';
import { packTexts } from '../../compare/link';
import type { NamedMistake } from '../../compare/mistakes';
import type { Program } from '../../trace/program-run';

export type { NamedMistake };

export interface Problem {
  title: string;
  solution: Program;
  /** The description of its input. */
  format: string;
  /** The lab's keys of these names, or empty. */
  table: string;
  view: string;
  mistakes: NamedMistake[];
}

/** The keys with which `assign/` offers questions on a problem. */
export const homeworkKeysOf = (problem: Problem) =>
  new URLSearchParams({ from: packText(JSON.stringify(problem)) });

/** The keys with which `lab/compare` waits for a reader's solution to a problem. */
export function checkerKeysOf({ solution, format, mistakes }: Problem): URLSearchParams {
  const keys = new URLSearchParams({
    right: solution.source,
    'right-language': solution.language,
    inputs: format,
  });
  if (mistakes.length > 0) keys.set('mistakes', JSON.stringify(mistakes));
  packTexts(keys);
  return keys;
}
