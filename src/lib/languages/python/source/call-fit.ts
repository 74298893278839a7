/** Whether a Call that was typed for one program is meant for another text too. */
import { tidyProgram } from './pasted-program';
import { scan } from './scan';
import { sum } from '../../../base/numbers';

const NAME = /[\p{L}_][\p{L}\w]*/gu;
const DEFINITION =
  /\b(?:def|class)\s+([\p{L}\w]+)\s*(?:\(([^]*?)(?:\)\s*:|->|:\s*$))?|^([\p{L}\w, ]+)=/gmu;

const namesIn = (code: string): string[] => code.match(NAME) ?? [];

/** A program's functions with their parameters, its classes and its global variables. */
function namesDefinedBy(program: string): Set<string> {
  const definitions = [...scan(tidyProgram(program)).code.matchAll(DEFINITION)];
  return new Set(definitions.flatMap(([, ...parts]) => namesIn(parts.join(' '))));
}

function sharedAtEnds(first: string, second: string): number {
  const shorterLength = Math.min(first.length, second.length);
  let start = 0;
  while (start < shorterLength && first[start] === second[start]) start += 1;
  let end = 0;
  while (start + end < shorterLength && first.at(-1 - end) === second.at(-1 - end)) end += 1;
  return start + end;
}

function sharedInLines(first: string, second: string): number {
  const secondLines = new Set(second.split('\n'));
  return sum(first.split('\n').map((line) => (secondLines.has(line) ? line.length + 1 : 0)));
}

/** Any two programs may share their imports and LeetCode's class, so those count for nothing. */
const withoutBoilerplate = (program: string) =>
  program
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !/^(import |from |class Solution\b)/.test(line))
    .join('\n');

/** Whether most of the shorter text is in the longer, as after an edit. */
function isEditOf(before: string, after: string): boolean {
  const first = withoutBoilerplate(before);
  const second = withoutBoilerplate(after);
  const shared = Math.max(sharedAtEnds(first, second), sharedInLines(first, second));
  return !first || shared > Math.min(first.length, second.length) / 2;
}

/** `after` must be an edit of `before`, and still define all that the Call named in it. */
export function callStillFits(call: string, before: string, after: string): boolean {
  if (!isEditOf(before, after)) return false;
  const namesBefore = namesDefinedBy(before);
  const namesAfter = namesDefinedBy(after);
  // What follows an example's input is prose.
  const [callInput] = call.split(/\b(?:Output|Explanation)\b/);
  return namesIn(scan(callInput).code).every(
    (name) => namesAfter.has(name) || !namesBefore.has(name),
  );
}
