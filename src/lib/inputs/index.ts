/** The entry to `inputs/`: a problem's inputs, made from their description. */
import { ProgramError } from '../base/input-error';
import { grouped } from '../base/numbers';
import { MOST_ITEMS, type Description } from './description/description';
import { parseDescription } from './description/read-description';
import { largestSize, NO_CAP, type Caps } from './draw';
import { simplestInputs } from './small';

export { rebuild } from './build';
export { kindsIn, MOST_ITEMS, type Description } from './description/description';
export { smaller } from './description/expression';
export { draw, largestSize, NO_CAP, PATTERNS, type Caps, type Pattern } from './draw';
export { proposeDescription } from './propose';
export { readInput } from './read-input';
export { simplestInputs } from './small';
export * from './smaller';
export { FROM, textOf, TO, visitValues, withEachValue, type Values } from './values';

/** As few cases as there may be, each as large as it may be. */
export const LARGEST_CASE: Caps = { cases: 1n, length: NO_CAP, number: NO_CAP, item: NO_CAP };

/** Throws an `InputError`, which is a `ProgramError` if a line is to blame. */
export function readDescription(text: string): Description {
  const description = parseDescription(text);
  const { items, line } = largestSize(description, LARGEST_CASE);
  if (items > MOST_ITEMS)
    throw new ProgramError(
      `This makes the largest input longer than the limit of ${grouped(Number(MOST_ITEMS))} numbers and letters. Lower a limit, or add one such as n*m <= 10^6.`,
      line,
    );
  if (simplestInputs(description).next().done)
    throw new ProgramError(
      'No input fits all of these limits at once.',
      text.trimEnd().split('\n').length,
    );
  return description;
}
