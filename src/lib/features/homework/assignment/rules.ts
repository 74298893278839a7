/** The tries and points that a question gives. Both the marking and its description come from here. */
import type { Exercise } from '../../../quiz/practice-set';
import { hasTwoChoices } from '../../../quiz/question';
import { LIMITS, type Version } from './assignment';

export interface Rules {
  tries: number;
  /** The share of the points that a right answer earns after a miss or a hint. */
  shareLeft: number;
  /** Describes the rules of a question that is not marked in the usual way. */
  exception?: { withHints: string; withoutHints: string };
}

const USUAL_RULES: Rules = { tries: LIMITS.tries, shareLeft: 1 / 2 };

/** With only two choices, a second try is bound to be right, so it must earn nothing. */
const TWO_CHOICE_RULES: Record<Version, Rules> = {
  1: {
    tries: LIMITS.tries,
    shareLeft: 0,
    exception: {
      withHints: 'A question with only two choices earns nothing after a miss or a hint.',
      withoutHints: 'A question with only two choices earns nothing after a miss.',
    },
  },
  2: {
    tries: 1,
    shareLeft: 1 / 2,
    exception: {
      withHints: 'A question with only two choices has one try, and a hint leaves half its points.',
      withoutHints: 'A question with only two choices has one try.',
    },
  },
};

export const rulesFor = ({ question }: Exercise, version: Version): Rules =>
  hasTwoChoices(question) ? TWO_CHOICE_RULES[version] : USUAL_RULES;

/** The rules of these questions, in whole sentences. */
export function rulesInWords(questions: { rules: Rules }[], hasHints: boolean): string {
  const usual = hasHints
    ? 'A question has three tries. The first earns all its points, and half are left after a miss or a hint.'
    : 'A question has three tries. The first earns all its points, and half are left after a miss.';
  const distinctRules = [...new Set(questions.map(({ rules }) => rules))];
  const usualFirst = [
    ...distinctRules.filter(({ exception }) => !exception),
    ...distinctRules.filter(({ exception }) => exception),
  ];
  const wording = hasHints ? 'withHints' : 'withoutHints';
  return usualFirst.map(({ exception }) => exception?.[wording] ?? usual).join(' ');
}
