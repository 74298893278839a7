/** A cell's terms, written out in symbols and in numbers. */
import { VALUE_WITHOUT_TERMS } from '../../../engines/table/recurrence';
import type { TableSteps } from '../../../engines/table/steps';
import type { WorkedTerm } from '../../../engines/table/working';
import { toneAt } from '../../../figures/tone';
import { placesFor, spell, sum, texOf, type Quantity } from '../../../base/numbers';

export const toneOf = ({ number }: WorkedTerm) => toneAt(number - 1);

export const possibleOf = (terms: WorkedTerm[]) => terms.filter(({ isPossible }) => isPossible);

const USUAL_PLACES = 3;
/** A value that is read is written as a fraction up to this length, and otherwise as a decimal. */
const LONGEST_READ = 7;
const isShort = ({ exact }: Quantity) => !!exact && exact.length <= LONGEST_READ;

/** A term such as "1/6 × (1 + D[4])", given its cells as they are to be written. */
function writeTerm({ weight, amount }: WorkedTerm, cells: string[]): string {
  const parts = amount !== 0 || cells.length === 0 ? [`${amount}`, ...cells] : cells;
  const total = parts.join(' + ');
  if (weight.value === 1) return total;
  const factor = parts.length > 1 ? `(${total})` : total;
  return `${spell(weight, Infinity)} × ${factor}`;
}

export const inSymbols = ({ shape }: TableSteps, term: WorkedTerm) =>
  writeTerm(
    term,
    term.cells.map((cell) => shape.nameOf(cell)),
  );

export const inNumbers = (term: WorkedTerm, places: number) =>
  writeTerm(
    term,
    term.reads.map((read) => spell(read, LONGEST_READ, places)),
  );

/** The decimal places that the values read need, for the printed terms to come to the printed result. */
export function decimalPlacesFor(
  { recurrence: { rule } }: TableSteps,
  terms: WorkedTerm[],
  result: number,
): number {
  if (!Number.isFinite(result)) return USUAL_PLACES;
  return placesFor(result, USUAL_PLACES, (round) => {
    const values = terms.map(
      ({ weight, amount, reads }) =>
        weight.value *
        (amount + sum(reads.map((read) => (isShort(read) ? read.value : round(read.value))))),
    );
    return rule === 'sum' ? sum(values) : Math[rule](VALUE_WITHOUT_TERMS[rule], ...values);
  });
}

/** A term or a value, as written above, in TeX. */
export const asTex = (text: string) =>
  texOf(
    text.replace(/(\d+)\/(\d+)/g, '\\tfrac{$1}{$2}').replace(/ × (?!10[⁰¹²³⁴⁵⁶⁷⁸⁹])/g, ' \\cdot '),
  )
    .replaceAll('∞', '\\infty')
    .replaceAll('−', '-');
