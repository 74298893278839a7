/** The cases of a judge's file. */
import { InputError, type Fix } from '../base/input-error';
import { grouped } from '../base/numbers';
import type { TextLine } from '../base/text';
import { counted } from './numbers';

export const MOST_CASES = 1_000_000;

/** Gathers a text's cases, and refuses as soon as there are too many. */
export function casesOf<Case>(source: Iterable<Case>): Case[] {
  const cases: Case[] = [];
  for (const item of source) {
    cases.push(item);
    // The first item may be the file's count, and not a case.
    if (cases.length > MOST_CASES + 1) {
      throw new InputError(
        'This text is over the limit of 1,000,000 cases. Split it into smaller files.',
      );
    }
  }
  return cases;
}

/** The refusal of a count that is not the number of things after it. */
export function miscounted(count: TextLine, actual: number, noun = 'case', otherFixes: Fix[] = []) {
  const announced = Number(count.text.replace(/\D/g, ''));
  return new InputError(
    `This announces ${counted(announced, noun)} and holds ${grouped(actual)}.`,
    count,
    [{ label: `Make the count ${actual}`, text: String(actual) }, ...otherFixes],
  );
}
