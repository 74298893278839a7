/** The cases of a judge's file. */
import { InputError, type Fix } from '../base/input-error';
import { grouped } from '../base/numbers';
import type { Line } from '../base/text';
import { counted } from './numbers';

export const MOST_CASES = 1_000_000;

/** Gathers a text's cases, and refuses as soon as there are too many. */
export function casesOf<Case>(found: Iterable<Case>): Case[] {
  const cases: Case[] = [];
  for (const one of found) {
    // One more may be the count.
    if (cases.push(one) > MOST_CASES + 1) {
      throw new InputError(
        'This text is over the limit of 1,000,000 cases. Split it into smaller files.',
      );
    }
  }
  return cases;
}

/** The refusal of a count that is not the number of things after it. */
export const miscounted = (count: Line, holds: number, noun = 'case', more: Fix[] = []) =>
  new InputError(
    `This announces ${counted(Number(count.text.replace(/\D/g, '')), noun)} and holds ${grouped(holds)}.`,
    count,
    [{ label: `Make the count ${holds}`, text: String(holds) }, ...more],
  );
