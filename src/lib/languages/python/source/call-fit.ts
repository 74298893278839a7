/** Whether a Call that was typed for one program is meant for another text too. */
import { tidyProgram } from './pasted-program';
import { scan } from './scan';
import { isEditOf } from '../../pasted/edits';

const NAME = /[\p{L}_][\p{L}\w]*/gu;
const DEFINITION =
  /\b(?:def|class)\s+([\p{L}\w]+)\s*(?:\(([^]*?)(?:\)\s*:|->|:\s*$))?|^([\p{L}\w, ]+)=/gmu;

const namesIn = (code: string): string[] => code.match(NAME) ?? [];

/** A program's functions with their parameters, its classes and its global variables. */
function namesDefinedBy(program: string): Set<string> {
  const definitions = [...scan(tidyProgram(program)).code.matchAll(DEFINITION)];
  return new Set(definitions.flatMap(([, ...parts]) => namesIn(parts.join(' '))));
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
