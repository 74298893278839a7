/** Marks a question from the answers alone. The student's page and the teacher's both use it. */
import type { Verdict } from '../../../quiz/question';
import type { HandIn } from './hand-in';
import type { Assigned } from './question-bank';

export interface Mark {
  /** Those that count: readable ones, up to the first that is right or the last try. */
  tries: (Verdict & { answer: string })[];
  isHinted: boolean;
  isRight: boolean;
  isClosed: boolean;
  triesLeft: number;
  /** What a right answer earns, after the misses and the hint so far. */
  worth: number;
  points: number;
}

export function markOf({ question, points, rules }: Assigned, given: (string | null)[] = []): Mark {
  const tries: Mark['tries'] = [];
  let isHinted = false;
  let isRight = false;
  for (const answer of given) {
    if (isRight || tries.length === rules.tries) break;
    const verdict = answer === null ? undefined : question.judge(answer);
    isHinted ||= answer === null;
    if (answer === null || !verdict || verdict.outcome === 'unreadable') continue;
    tries.push({ ...verdict, answer });
    isRight = verdict.outcome === 'right';
  }
  const hasMissed = tries.some(({ outcome }) => outcome === 'wrong');
  const worth = isHinted || hasMissed ? points * rules.shareLeft : points;
  const triesLeft = rules.tries - tries.length;
  return {
    tries,
    isHinted,
    isRight,
    isClosed: isRight || triesLeft === 0,
    triesLeft,
    worth,
    points: isRight ? worth : 0,
  };
}

/** Its wrong answers, each once for every usual mistake that would give it. */
export const missesIn = ({ tries }: Mark) =>
  tries
    .filter(({ outcome }) => outcome === 'wrong')
    .flatMap((one) => [one.mistake, ...(one.alike ?? [])].map((mistake) => ({ ...one, mistake })));

/** Of two copies of one student's work, for each question the answers that have earned more, or else gone further. */
export const furtherAnswers = (
  questions: Assigned[],
  one: HandIn['answers'],
  other: HandIn['answers'],
) =>
  questions.map((question, at) => {
    const own = one[at] ?? [];
    const rival = other[at] ?? [];
    const lead = markOf(question, rival).points - markOf(question, own).points;
    return (lead || rival.length - own.length) > 0 ? rival : own;
  });
