/** Whether a Call that was typed for one program is meant for another text too. */
import { tidyProgram } from './pasted-program';
import { scan } from './scan';
import { sum } from '../../../base/numbers';

const NAME = /[\p{L}_][\p{L}\w]*/gu;
const DEFINITION =
  /\b(?:def|class)\s+([\p{L}\w]+)\s*(?:\(([^]*?)(?:\)\s*:|->|:\s*$))?|^([\p{L}\w, ]+)=/gmu;

const namesIn = (code: string): string[] => code.match(NAME) ?? [];

/** Its functions with their parameters, its classes and its global variables. */
function namesDefinedBy(program: string): Set<string> {
  const definitions = [...scan(tidyProgram(program)).code.matchAll(DEFINITION)];
  return new Set(definitions.flatMap(([, ...parts]) => namesIn(parts.join(' '))));
}

function sharedAtEnds(one: string, other: string): number {
  const most = Math.min(one.length, other.length);
  let start = 0;
  while (start < most && one[start] === other[start]) start += 1;
  let end = 0;
  while (start + end < most && one.at(-1 - end) === other.at(-1 - end)) end += 1;
  return start + end;
}

function sharedInLines(one: string, other: string): number {
  const others = new Set(other.split('\n'));
  return sum(one.split('\n').map((line) => (others.has(line) ? line.length + 1 : 0)));
}

/** Any two programs may share their imports and LeetCode's class, so those count for nothing. */
const substanceOf = (program: string) =>
  program
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !/^(import |from |class Solution\b)/.test(line))
    .join('\n');

/** Whether most of the shorter text is in the longer, as after an edit. */
function isEditOf(before: string, after: string): boolean {
  const one = substanceOf(before);
  const other = substanceOf(after);
  const shared = Math.max(sharedAtEnds(one, other), sharedInLines(one, other));
  return !one || shared > Math.min(one.length, other.length) / 2;
}

/** `after` must be an edit of `before`, and still define all that the Call named in it. */
export function callStillFits(call: string, before: string, after: string): boolean {
  if (!isEditOf(before, after)) return false;
  const had = namesDefinedBy(before);
  const has = namesDefinedBy(after);
  // What follows an example's input is prose.
  const [asked] = call.split(/\b(?:Output|Explanation)\b/);
  return namesIn(scan(asked).code).every((name) => has.has(name) || !had.has(name));
}
