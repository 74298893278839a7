/** The tries and points that a question gives. Marking, and all that is said of it, come from here. */
import type { Exercise } from '../../../quiz/practice-set';
import { hasTwoChoices } from '../../../quiz/question';
import { LIMITS, type Version } from './assignment';

export interface Rules {
  tries: number;
  /** The share of the points that a right answer earns after a miss or a hint. */
  shareLeft: number;
  /** For a question that is not marked in the usual way: how it is, with hints allowed and without. */
  exception?: { withHints: string; withoutHints: string };
}

const USUAL: Rules = { tries: LIMITS.tries, shareLeft: 1 / 2 };

/** Of two choices, a second try would be no answer at all. */
const OF_TWO_CHOICES: Record<Version, Rules> = {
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
  hasTwoChoices(question) ? OF_TWO_CHOICES[version] : USUAL;

/** The rules of these questions, in whole sentences. */
export function rulesInWords(questions: { rules: Rules }[], hasHints: boolean): string {
  const usual = hasHints
    ? 'A question has three tries. The first earns all its points, and half are left after a miss or a hint.'
    : 'A question has three tries. The first earns all its points, and half are left after a miss.';
  const sentences = [...new Set(questions.map(({ rules }) => rules))]
    .sort((one, other) => Number(!!one.exception) - Number(!!other.exception))
    .map(({ exception }) => exception?.[hasHints ? 'withHints' : 'withoutHints'] ?? usual);
  return sentences.join(' ');
}
