import { bothWays, type SolverMistake, type Problem } from '$lib/check/problem';
import { range } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { indexOf, keyOf, nameOf, recurrenceOf } from '../model/recurrence';
import { expectedMoves } from '../model/solve-table';
import { isNear, neededFor, valuesOf, VARIATIONS, type Variation } from './mistakes';

const JUDGE_CARDS = 2500;
const deckOf = (pairs: number) => `${2 * pairs}`;
const decks = (from: number, to: number) => range(from / 2, to / 2).map(deckOf);
const NUMBER = /^[-+]?(\d+\.?(\d*)|\.(\d+))(?:e([-+]?\d+))?$/i;

/** The grid that is nearest to a square. */
function gridOf(deck: string): string {
  const cards = Number(deck);
  const rows = range(1, Math.sqrt(cards)).findLast((side) => cards % side === 0) ?? 1;
  return `${rows} ${cards / rows}`;
}

/** Whether each answer is its value, as far as its digits go. `slack` is in units of the last one. */
const agree = (answers: string[], values: number[], slack = 0.5) =>
  answers.every((answer, at) => {
    const [, , places, bare, exponent = 0] = answer.match(NUMBER) ?? [];
    const unit = 10 ** (Number(exponent) - (places ?? bare ?? '').length);
    return (
      isNear(Number(answer), values[at]) ||
      Math.abs(Number(answer) - values[at]) <= slack * unit * 1.001
    );
  });

/** Whether a program that printed this text had this value. */
export const isPrinted = (text: string, value: number) =>
  Number.isFinite(value) ? NUMBER.test(text) && agree([text], [value]) : /^[-+]?inf/i.test(text);

const printed = (values: number[], places = 10) => values.map((value) => value.toFixed(places));
const doubled = (cases: string[]) => expectedMoves(cases.map((deck) => 2 * Number(deck)));

function answersBy(variation: Variation, cases: string[]): number[] {
  const values = valuesOf(variation, Math.max(...cases.map(Number)));
  return cases.map((deck) => values[indexOf({ cards: Number(deck), known: 0 })]);
}

/** None for a mistake that leaves the table right. */
export const variationsOf = (id: string) =>
  (VARIATIONS as Record<string, Variation[] | undefined>)[id] ?? [];

export const variationFor = (id: string, cases: string[], answers: string[]) =>
  variationsOf(id).find((one) => agree(answers, answersBy(one, cases)));

const varied = (id: keyof typeof VARIATIONS, title: string, why: string): SolverMistake => ({
  id,
  title,
  why,
  answersTo: (cases) => printed(answersBy(VARIATIONS[id][0], cases)),
  // Too many faults print one number for every deck, such as that of a cell which is never written.
  fits: (cases, answers) => new Set(answers).size > 1 && !!variationFor(id, cases, answers),
  firstAt(deck, got) {
    const variation = variationFor(id, [deck], [got]) ?? VARIATIONS[id][0];
    const [theirs, right] = [variation, recurrenceOf].map((one) => valuesOf(one, Number(deck)));
    const state = neededFor(Number(deck)).find(
      (one) => !isNear(theirs[indexOf(one)], right[indexOf(one)]),
    );
    return state
      ? {
          step: `cell-${keyOf(state)}`,
          place: `With that mistake, the first wrong cell is ${nameOf(state)}.`,
        }
      : {
          step: 'end',
          place:
            'That shows only on larger decks. This answer has too few digits: print 10 decimals.',
        };
  },
});

const mistakes: SolverMistake[] = [
  varied(
    'p3-one-move',
    'one move for P3',
    'P3 costs two moves: the miss, and then taking the pair that it found.',
  ),
  varied(
    'printed-p4',
    'the editorial’s printed P4',
    'P4 is 1 − P1 − P2 − P3. P2 and P3 already include the factor 1 − P1, so P4 must not use it again.',
  ),
  varied('plus-one', 'no +1', 'Each branch costs the move being made, plus what is left after it.'),
  varied(
    't-for-unknown',
    'T for T − K',
    'We only turn unknown cards, so divide by T − K, and not by T.',
  ),
  varied(
    'wrong-order',
    'loops in the wrong order',
    'A cell must be written before it is read, so T rises, and within each T, K falls.',
  ),
  {
    id: 'pairs-for-cards',
    title: 'pairs for cards',
    why: 'The input counts cards, and these are the answers for that many pairs.',
    answersTo: (cases) => printed(doubled(cases)),
    fits: (cases, answers) => agree(answers, doubled(cases)),
    firstAt: () => ({ step: 'end' }),
  },
  {
    id: 'too-few-digits',
    title: 'too few digits',
    why: 'The values are right as far as they are printed, but must be within 0.000001. Print 10 decimals.',
    answersTo: (cases) => printed(expectedMoves(cases.map(Number)), 3),
    fits: (cases, answers) => agree(answers, expectedMoves(cases.map(Number)), 1),
    firstAt: () => ({ step: 'end' }),
  },
];

const CARDS = { words: 'a number of cards', write: (deck: string) => deck };

export default {
  layouts: [
    { ...CARDS, format: 'cards', isCounted: true },
    { ...CARDS, format: 'single', isCounted: false },
    ...bothWays('grid', { words: 'rows and columns', write: gridOf }),
  ],
  telling: decks(2, 40),
  *batches(random, isCounted) {
    yield* [decks(2, 2), decks(4, 12), decks(14, 40), decks(42, isCounted ? 200 : 60)];
    if (isCounted) yield random.shuffle([...decks(2, 40), ...decks(2, 12)]);
    yield range(1, 4).map((turn) => deckOf(random.between(turn * 50 + 51, turn * 50 + 100)));
    yield* [[deckOf(random.between(400, 800))], [`${JUDGE_CARDS}`]];
  },
  answersTo: (cases) => printed(expectedMoves(cases.map(Number))),
  answerWords: 'a decimal number, such as 5.9238095238',
  isReadable: (answer) => NUMBER.test(answer),
  isRight: (answer, expected) => isNear(Number(answer), Number(expected)),
  familyOf: (deck) => ({ name: 'cards', size: Number(deck) / 2, at: deckOf }),
  smaller: () => [],
  typed: (deck) => deck,
  spoken: (deck) => counted(Number(deck), 'card'),
  mistakes,
  scene: 'memory/table',
} satisfies Problem;
