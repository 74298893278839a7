/** What predict mode and practice ask about Memory, and the usual mistakes in answering. */
import { numberQuestion } from '$lib/quiz/number-question';
import { choiceQuestion, pickQuestion, type Mistake, type Question } from '$lib/quiz/question';
import { listed, sum } from '$lib/trace/numbers';
import type { SmallTrace } from '$lib/trace/small-tracer';
import {
  freshIn,
  keyOf,
  nameOf,
  outcomesOf,
  possibleFrom,
  type Branch,
  type State,
} from '../model/recurrence';
import { termsOf, valueAt, type Table, type Term } from '../model/solve-table';
import type { DealEvent } from '../model/tracers/deal';
import tableTracer from '../model/tracers/table';
import { BRANCH_NAMES, inFull, whyChance } from './branch-words';

const MISTAKES = {
  'printed-p4':
    'That is what the editorial’s printed P4 gives. P2 and P3 already hold the factor 1 − P1, so it must not be used again.',
  'p3-one-move':
    'That counts P3 as one move. The miss is one move, and taking the pair that it found is a second.',
  't-for-unknown':
    'That divides by all T cards. We only turn unknown cards, and there are T − K of those.',
  'plus-one':
    'That leaves out the move being made. Each branch costs its move, plus what is left after it.',
  'second-alone':
    'That is the second card’s chance alone. Multiply it by the chance that the first card is new.',
};
export const mistake = (id: keyof typeof MISTAKES, gives: number): Mistake<number> => ({
  id,
  gives,
  message: MISTAKES[id],
});

/** The four chances of someone who writes T wherever T − K belongs. */
function chancesOverT({ cards, known }: State): number[] {
  const second = (1 - known / cards) / (cards - 1);
  return [known / cards, second, second * known, 1 - known / cards - second * (1 + known)];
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
        : 'Multiply the chance that the first card is new by the chance for the second, among the unknown cards then left.',
    worked: whyChance(state, outcome),
  };
  return numberQuestion(wording, outcome.chance.value, 'probability', () => [
    mistake('printed-p4', outcomesOf(state, 'printed')[branch - 1].chance.value),
    mistake('t-for-unknown', chancesOverT(state)[branch - 1]),
    ...(branch > 1
      ? [mistake('second-alone', (outcome.chance.value * (cards - known)) / freshIn(state))]
      : []),
  ]);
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
    mistake(
      't-for-unknown',
      total(({ branch, moves }, rest) => chancesOverT(state)[branch - 1] * (moves + rest)),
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
  'For each possible branch, add its moves to the cell that it reads, and multiply by its chance. Then add the branches up.';

export function cellQuestion(table: Table, state: State): Question {
  const value = valueAt(table, state);
  const parts = termsOf(table, state).flatMap(({ chance, moves, reads }) =>
    reads ? `${chance.exact} × (${moves} + ${+reads.value.toFixed(3)})` : [],
  );
  const wording = {
    id: `cell-${keyOf(state)}`,
    prompt: `What is ${nameOf(state)}?`,
    hint: CELL_HINT,
    worked: `${parts.join(' + ')} ${inFull(value)}.`,
  };
  return numberQuestion(wording, value.value, 'hundredths', () => cellMistakes(table, state));
}

export function readsQuestion(state: State): Question {
  const branches = possibleFrom(state);
  const wording = {
    id: `reads-${keyOf(state)}`,
    prompt: `Which cells does ${nameOf(state)} read?`,
    hint: 'Go through the branches that can happen. Does a pair leave, so that T falls by 2? What happens to K?',
    worked: `${listed(branches.map(({ branch, next }) => `P${branch} reads ${nameOf(next)}`))}.`,
  };
  return pickQuestion(
    wording,
    'Pick them in the table, then check.',
    branches.map(({ next }) => keyOf(next)),
  );
}

export function tableQuestions(table: Table, step: number): Question[] {
  const { event, state, terms } = tableTracer.frameAt(table, step);
  if (event.type !== 'cell-opened' && event.type !== 'branch-weighed') return [];
  const next = outcomesOf(state).at(terms.length);
  if (!next) return [cellQuestion(table, state)];
  const isUncertain = next.isPossible && next.chance.value < 1;
  return [
    ...(event.type === 'cell-opened' ? [readsQuestion(state)] : []),
    ...(isUncertain ? [chanceQuestion(state, next.branch)] : []),
  ];
}

const SECOND_CARDS = ['A known card', 'An unknown card'];

export function dealQuestions(
  { events }: SmallTrace<unknown, DealEvent>,
  step: number,
): Question[] {
  const [event, next] = [events[step], events.at(step + 1)];
  if (next?.type === 'first-turned')
    return next.from.known > 0 && freshIn(next.from) > 0 ? [chanceQuestion(next.from, 1)] : [];
  if (event.type === 'first-turned' && event.from.known > 0) {
    const wording = {
      id: `second-${event.move}`,
      prompt: 'What does the strategy turn second?',
      hint: 'Compare the card just turned with the letters on the known cards.',
      worked:
        event.branch === 1
          ? 'Its partner is known, so rule 2 takes the pair.'
          : 'Its partner is not known, so rule 3 turns another unknown card.',
    };
    return [choiceQuestion(wording, SECOND_CARDS, SECOND_CARDS[event.branch === 1 ? 0 : 1])];
  }
  if (event.type !== 'second-turned') return [];
  const { move, branch, from, to } = event;
  const moves = branch === 3 ? 2 : 1;
  const cost = {
    id: `moves-${move}`,
    prompt: 'How many moves does this cost in all, before we are back at rule 1?',
    hint: 'Count this move. Do we now know where both cards of some pair are?',
    worked:
      moves === 2
        ? 'This miss, and one more move to take the pair that it found: 2.'
        : 'No pair is left waiting, so just this move: 1.',
  };
  const known = {
    id: `known-${move}`,
    prompt: 'What will K be when we are back at rule 1?',
    hint: 'Count the cards that will be face down and seen. A pair that is taken no longer counts.',
    worked: `This is P${branch}: ${BRANCH_NAMES[branch]}. K goes from ${from.known} to ${to.known}.`,
  };
  const costQuestion = numberQuestion(cost, moves, 'whole', () => [mistake('p3-one-move', 1)]);
  return [
    ...(branch > 2 && from.known > 0 ? [costQuestion] : []),
    numberQuestion(known, to.known, 'whole'),
  ];
}
