/** What predict mode and practice ask about Memory, and the usual mistakes in answering. */
import { digitsFor, numberQuestion } from '$lib/quiz/number-question';
import { pickQuestion, picksOf, type Mistake, type Question } from '$lib/quiz/question';
import { grouped, listed, sum } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import {
  freshIn,
  keyOf,
  nameOf,
  outcomesOf,
  possibleFrom,
  unknownIn,
  writtenAt,
  type Branch,
  type State,
} from '../model/recurrence';
import { termsOf, valueAt, type Table, type Term } from '../model/solve-table';
import { BRANCH_NAMES, sumText, whyChance } from './branch-words';

const MISTAKES = {
  'printed-p4':
    'That is what the editorial’s printed P4 gives. P2 and P3 already include the factor 1 − P1, so it must not be used again.',
  'p3-one-move':
    'That counts P3 as one move. The miss is one move, and taking the pair that it found is a second.',
  't-for-unknown':
    'That divides by all T cards. We only turn unknown cards, and there are T − K of those.',
  'plus-one':
    'That leaves out the move being made. Each branch costs its move, plus what is left after it.',
  'second-alone':
    'That is the probability for the second card alone. Multiply it by the probability that the first card is new.',
};
export const mistake = (id: keyof typeof MISTAKES, gives: number): Mistake<number> => ({
  id,
  gives,
  message: MISTAKES[id],
});

/** The four chances of someone who writes T for T − K: in the editorial's formulas, and in ours. */
function chancesOverT(state: State): number[][] {
  const { cards } = state;
  const ours = writtenAt(state).map(
    ({ top }, index) => top / (index ? cards * (cards - 1) : cards),
  );
  // The editorial writes the chance of a new card as 1 − P1, and P4 as what is left.
  const [p1, p2, p3] = ours.map((chance, index) => (index ? secondAlone(state, chance) : chance));
  return [[p1, p2, p3, 1 - p1 - p2 - p3], ours];
}

/** A chance of two cards, less its factor for the first card being new. */
const secondAlone = (state: State, chance: number) => (chance * unknownIn(state)) / freshIn(state);

/** What each usual mistake gives for a branch's probability. */
export function chanceMistakes(state: State, branch: Branch): Mistake<number>[] {
  const { chance } = outcomesOf(state)[branch - 1];
  return [
    mistake('printed-p4', outcomesOf(state, 'printed')[branch - 1].chance.value),
    ...chancesOverT(state).map((chances) => mistake('t-for-unknown', chances[branch - 1])),
    ...(branch > 1 ? [mistake('second-alone', secondAlone(state, chance.value))] : []),
  ];
}

export function chanceQuestion(state: State, branch: Branch): Question {
  const outcome = outcomesOf(state)[branch - 1];
  const { cards, known } = state;
  const wording = {
    id: `p${branch}-${keyOf(state)}`,
    prompt: `With ${cards} cards and ${known} known, what is P${branch}: ${BRANCH_NAMES[branch]}?`,
    hint:
      branch === 1
        ? 'Count the unknown cards, and how many of them have a known partner.'
        : 'Find the probability that the first card is new. Multiply it by the probability for the second card, which is one of the unknown cards that are then left.',
    worked: whyChance(state, outcome),
  };
  return numberQuestion(wording, outcome.chance.value, 'probability', () =>
    chanceMistakes(state, branch),
  );
}

/** What each usual mistake gives for a cell, when the cells that it reads are right. */
export function cellMistakes(table: Table, state: State): Mistake<number>[] {
  const terms = termsOf(table, state);
  const total = (weigh: (term: Term, rest: number) => number, branches = terms) =>
    sum(branches.map((term) => (term.reads ? weigh(term, term.reads.value) : 0)));
  return [
    mistake(
      'printed-p4',
      total(
        ({ chance, moves }, rest) => chance.value * (moves + rest),
        termsOf(table, state, 'printed'),
      ),
    ),
    mistake(
      'p3-one-move',
      total(({ chance }, rest) => chance.value * (1 + rest)),
    ),
    ...chancesOverT(state).map((chances) =>
      mistake(
        't-for-unknown',
        total(({ branch, moves }, rest) => chances[branch - 1] * (moves + rest)),
      ),
    ),
    mistake(
      'plus-one',
      total(({ chance, moves }, rest) => chance.value * (moves - 1 + rest)),
    ),
    ...(terms[2].isPossible
      ? [
          mistake(
            'plus-one',
            total(({ chance }, rest) => chance.value * rest),
          ),
        ]
      : []),
  ];
}

export const CELL_HINT =
  'For each possible branch, add its moves to the cell that it reads, and multiply by its probability. Then add the branches up.';

/** How many places the cells that one reads must show, for its answer to be within reach. */
export const placesToWork = (table: Table, state: State) =>
  digitsFor(valueAt(table, state).value, 'hundredths', cellMistakes(table, state)) + 1;

export function cellQuestion(table: Table, state: State): Question {
  const value = valueAt(table, state);
  const wording = {
    id: `cell-${keyOf(state)}`,
    prompt: `What is ${nameOf(state)}?`,
    hint: CELL_HINT,
    worked: `${sumText(termsOf(table, state), value)}.`,
  };
  return numberQuestion(wording, value.value, 'hundredths', () => cellMistakes(table, state));
}

export function readsQuestion(state: State): Question {
  const branches = possibleFrom(state);
  const wording = {
    id: `reads-${keyOf(state)}`,
    prompt: `Which cells does ${nameOf(state)} read?`,
    hint: 'Go through the branches that can happen. Is a pair taken, so that T falls by 2? What happens to K?',
    worked: `${listed(branches.map(({ branch, next }) => `P${branch} reads ${nameOf(next)}`))}.`,
  };
  const note = 'Pick them in the table, then check.';
  const reads = branches.map(({ next }) => keyOf(next));
  return {
    ...pickQuestion(wording, note, reads),
    form: { kind: 'figure', note, noteOnPaper: 'Circle them in the table.' },
    inWords: (answer) =>
      listed(picksOf(answer).map((key) => key.replace(/^(\d+)-(\d+)$/, 'D[$1,$2]'))),
  };
}

export const describe = ({ cards, known }: State) =>
  `${counted(cards, 'card')} face down: ${grouped(known)} known and ${grouped(cards - known)} unknown.`;
