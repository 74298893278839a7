import {
  decimal,
  equals,
  isRounded,
  placesFor,
  spell,
  sum,
  tex,
  texOf,
  type Quantity,
} from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { cardsFor, freshIn, nameOf, unknownIn, type Branch, type State } from '../model/recurrence';
import type { Term } from '../model/solve-table';

export const BRANCH_NAMES: Record<Branch, string> = {
  1: '1st card matches a known one',
  2: '1st is new, 2nd matches it',
  3: '1st is new, 2nd matches a known one',
  4: 'both are new and differ',
};

/** Why a branch of probability 0 cannot happen. */
export function whyImpossible(state: State, branch: Branch): string {
  if (branch > 1 && freshIn(state) === 0) return 'no card is new';
  return branch === 4 ? 'just one pair is new' : 'no card is known';
}

export const equalsTex = (quantity: Quantity) =>
  `${isRounded(quantity) ? '\\approx' : '='} ${tex(quantity)}`;

/** A result in full: its fraction if it has a short one, and its decimal. */
export function inFull(quantity: Quantity, places = 3): string {
  const short = spell(quantity);
  if (short.includes('/')) return `= ${short} ${equals({ value: quantity.value })}`;
  return `${isRounded(quantity) ? '≈' : '='} ${decimal(quantity.value, places)}`;
}

/** Why a branch has its probability, as a count of cards. */
export function whyChance(
  state: State,
  { branch, chance }: Pick<Term, 'branch' | 'chance'>,
): string {
  const unknown = unknownIn(state);
  const fresh = freshIn(state);
  const count = cardsFor(state, branch);
  const first = `The first card is new (${fresh} of ${unknown})`;
  return {
    1:
      unknown === 1
        ? 'The only unknown card must match the known card'
        : `${count} of the ${unknown} unknown cards would match a known card`,
    2: `${first} and the second is its partner (${count} of ${unknown - 1})`,
    3: `${first} and the second matches a known card (${count} of ${unknown - 1})`,
    4: `${first} and the second is new too (${count} of ${unknown - 1})`,
  }[branch].concat(`: P${branch} ${equals(chance)}.`);
}

/** What a branch costs, and where it leads. */
export const whereNext = ({ moves, next }: Term) =>
  `That costs ${counted(moves, 'move')}, plus the moves in ${nameOf(next)}.`;

const toned = (branch: Branch, inner: string) => `\\tone${branch}{${inner}}`;

/** A branch's probability in symbols, then with this state's numbers. */
export function chanceTex(
  state: State,
  { branch, chance }: Pick<Term, 'branch' | 'chance'>,
): string {
  const unknown = unknownIn(state);
  const fresh = freshIn(state);
  const over = (top: string | number, bottom: string | number) => `\\dfrac{${top}}{${bottom}}`;
  const count = cardsFor(state, branch);
  const second = (symbol: string) =>
    `${over('T{-}2K', 'T{-}K')}\\cdot${over(symbol, 'T{-}K{-}1')} = ${over(fresh, unknown)}\\cdot${over(count, unknown - 1)}`;
  const working = {
    1: `${over('K', 'T{-}K')} = ${over(count, unknown)}`,
    2: second('1'),
    3: second('K'),
    4: second('T{-}2K{-}2'),
  }[branch];
  const isPlain = branch === 1 && chance.exact === `${state.known}/${unknown}`;
  return `${toned(branch, `P_${branch}`)} = ${working} ${isPlain ? '' : equalsTex(chance)}`;
}

/** A fraction that is read in a sum is written as one only up to this length. */
const LONGEST_READ = 7;

/**
 * The possible branches among `terms`, with their numbers as printed. Those that are rounded keep
 * enough places for the printed sum to come to `total`, to its last printed digit.
 */
export function printedTerms(terms: Term[], total?: number) {
  const possible = terms.flatMap(({ reads, ...term }) => (reads ? { ...term, reads } : []));
  const isShort = ({ exact }: Quantity) => !!exact && exact.length <= LONGEST_READ;
  const workOut = (round: (part: number) => number) =>
    sum(
      possible.map(
        ({ chance, moves, reads }) =>
          (chance.exact ? chance.value : round(chance.value)) *
          (moves + (isShort(reads) ? reads.value : round(reads.value))),
      ),
    );
  const places = total === undefined ? 3 : placesFor(total, 3, workOut);
  const printed = possible.map((term) => ({
    ...term,
    chance: spell(term.chance, Infinity, places),
    reads: spell(term.reads, LONGEST_READ, places),
  }));
  const isExact =
    total !== undefined &&
    Math.abs(workOut((part) => Number(decimal(part, places))) - total) < 1e-12;
  return { printed, isExact };
}

/** The recurrence's terms for the possible branches: in symbols, and in numbers, ending in any `total`. */
export function sumTex(terms: Term[], total?: Quantity): { symbols: string; numbers: string } {
  const { printed, isExact } = printedTerms(terms, total?.value);
  const symbols = printed.map(({ branch, moves, next }) =>
    toned(branch, `P_${branch}(${moves}{+}${nameOf(next).replace(',', '{,}')})`),
  );
  const numbers = printed.map(({ branch, chance, moves, reads }) =>
    toned(branch, `${texOf(chance)}\\bigl(${moves}{+}${texOf(reads)}\\bigr)`),
  );
  const result = total && (isExact ? equalsTex(total) : `\\approx ${decimal(total.value)}`);
  return { symbols: symbols.join('+'), numbers: `${numbers.join('+')} ${result ?? ''}`.trim() };
}

/** The same sum in a sentence. */
export function sumText(terms: Term[], total: Quantity): string {
  const { printed, isExact } = printedTerms(terms, total.value);
  const parts = printed.map(({ chance, moves, reads }) => `${chance} × (${moves} + ${reads})`);
  return `${parts.join(' + ')} ${isExact ? inFull(total) : `≈ ${decimal(total.value)}`}`;
}
