import type { Quantity } from '$lib/trace/numbers';

export interface State {
  /** T: the cards still face down. */
  cards: number;
  /** K: how many of them have been seen. No two of these match. */
  known: number;
}

export type Branch = 1 | 2 | 3 | 4;
export const BRANCHES: readonly Branch[] = [1, 2, 3, 4];

/** Which P4 to use: ours, or the one that the editorial prints. */
export type Formula = 'corrected' | 'printed';

/** One way that a move can go. */
export interface Outcome {
  branch: Branch;
  /** A branch of probability 0 is never followed: `next` may then lie outside the table. */
  isPossible: boolean;
  chance: Required<Quantity>;
  moves: number;
  next: State;
}

export const unknownIn = ({ cards, known }: State) => cards - known;
/** The unknown cards whose partner is unknown too. */
export const freshIn = ({ cards, known }: State) => cards - 2 * known;

export const nameOf = ({ cards, known }: State) => `D[${cards},${known}]`;
export const keyOf = ({ cards, known }: State) => `${cards}-${known}`;
export const isSame = (one: State, other?: State) =>
  one.cards === other?.cards && one.known === other.known;

const gcd = (one: number, other: number): number => (other ? gcd(other, one % other) : one);

function ratio(top: number, bottom: number): Required<Quantity> {
  if (top === 0) return { value: 0, exact: '0' };
  const common = gcd(top, bottom);
  const exact = common === bottom ? `${top / common}` : `${top / common}/${bottom / common}`;
  return { value: top / bottom, exact };
}

/** The four branches from a state with cards left. */
export function outcomesOf(state: State, formula: Formula = 'corrected'): Outcome[] {
  const { cards, known } = state;
  const [unknown, fresh] = [unknownIn(state), freshIn(state)];
  const twoTurns = unknown * (unknown - 1);
  const fourth =
    formula === 'printed'
      ? ratio(fresh * (twoTurns - fresh * (known + 1)), unknown * twoTurns)
      : ratio(fresh * (fresh - 2), twoTurns);
  const outcome = (
    branch: Branch,
    isPossible: boolean,
    chance: Outcome['chance'],
    moves: number,
    next: State,
  ) => ({ branch, isPossible, chance: isPossible ? chance : ratio(0, 1), moves, next });
  return [
    outcome(1, known > 0, ratio(known, unknown), 1, { cards: cards - 2, known: known - 1 }),
    outcome(2, fresh > 0, ratio(fresh, twoTurns), 1, { cards: cards - 2, known }),
    outcome(3, fresh > 0 && known > 0, ratio(fresh * known, twoTurns), 2, {
      cards: cards - 2,
      known,
    }),
    outcome(4, fresh > 2, fourth, 1, { cards, known: known + 2 }),
  ];
}

export const possibleFrom = (state: State, formula?: Formula) =>
  state.cards > 0 ? outcomesOf(state, formula).filter(({ isPossible }) => isPossible) : [];
