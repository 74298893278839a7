/** A cell's terms, written out in symbols and in numbers. */
import { NO_TERM } from '../../engines/table/recurrence';
import type { TableSteps } from '../../engines/table/steps';
import type { WorkedTerm } from '../../engines/table/working';
import type { Tone } from '../../figures/tone';
import { placesFor, spell, sum, texOf, type Quantity } from '../../base/numbers';

const TONES: Tone[] = [1, 2, 3, 4];
export const toneOf = ({ number }: WorkedTerm) => TONES[(number - 1) % TONES.length];

/** A fraction that is read in a sum is written as one only up to this length. */
const LONGEST_READ = 7;
const isShort = ({ exact }: Quantity) => !!exact && exact.length <= LONGEST_READ;

/** "1/6 × (1 + D[4])", given a way to write each cell. */
function written({ weight, amount, cells }: WorkedTerm, write: (read: number) => string): string {
  const parts = [
    ...(amount || cells.length === 0 ? [`${amount}`] : []),
    ...cells.map((_, read) => write(read)),
  ];
  if (weight.value === 1) return parts.join(' + ');
  return `${spell(weight, Infinity)} × ${parts.length > 1 ? `(${parts.join(' + ')})` : parts[0]}`;
}

export const inSymbols = ({ shape }: TableSteps, term: WorkedTerm) =>
  written(term, (read) => shape.nameOf(term.cells[read]));

export const inNumbers = (term: WorkedTerm, places = 3) =>
  written(term, (read) => spell(term.reads[read], LONGEST_READ, places));

/** How many places the cells that are read need, for the printed terms to come to the printed result. */
export function placesIn(
  { recurrence: { rule } }: TableSteps,
  terms: WorkedTerm[],
  result: number,
): number {
  if (!Number.isFinite(result)) return 3;
  return placesFor(result, 3, (round) => {
    const values = terms.map(
      ({ weight, amount, reads }) =>
        weight.value *
        (amount + sum(reads.map((read) => (isShort(read) ? read.value : round(read.value))))),
    );
    return rule === 'sum' ? sum(values) : Math[rule](NO_TERM[rule], ...values);
  });
}

/** The same words as TeX. */
export const asTex = (text: string) =>
  texOf(
    text.replace(/(\d+)\/(\d+)/g, '\\tfrac{$1}{$2}').replace(/ × (?!10[⁰¹²³⁴⁵⁶⁷⁸⁹])/g, ' \\cdot '),
  )
    .replaceAll('∞', '\\infty')
    .replaceAll('−', '-');
