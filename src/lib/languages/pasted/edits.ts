/** Tells an edit of a program from another program. */
import { sum } from '../../base/numbers';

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
    .filter(
      (line) =>
        line && !/^(import |from |#include|using |public:|class Solution\b|\W+$)/.test(line),
    )
    .join('\n');

/** Whether most of the shorter text is in the longer, as after an edit. */
export function isEditOf(before: string, after: string): boolean {
  const first = withoutBoilerplate(before);
  const second = withoutBoilerplate(after);
  const shared = Math.max(sharedAtEnds(first, second), sharedInLines(first, second));
  return !first || shared > Math.min(first.length, second.length) / 2;
}
