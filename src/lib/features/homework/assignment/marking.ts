/** Marks a question from the answers alone. The student's page and the teacher's both use it. */
import type { Verdict } from '../../../quiz/question';
import type { HandIn } from './hand-in';
import type { AssignedQuestion } from './question-bank';

export interface Mark {
  /** The readable answers, up to the first right one or the last try allowed. */
  tries: (Verdict & { answer: string })[];
  isHinted: boolean;
  isRight: boolean;
  isClosed: boolean;
  triesLeft: number;
  /** What a right answer earns, after the misses and the hint so far. */
  worth: number;
  points: number;
}

export function markOf(
  { question, points, rules }: AssignedQuestion,
  answers: (string | null)[] = [],
): Mark {
  const tries: Mark['tries'] = [];
  let isHinted = false;
  let isRight = false;
  for (const answer of answers) {
    if (isRight || tries.length === rules.tries) break;
    if (answer === null) {
      isHinted = true;
      continue;
    }
    const verdict = question.judge(answer);
    if (verdict.outcome === 'unreadable') continue;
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

/** Lists a mark's wrong answers. An answer is listed once for each known mistake that would give it. */
export const missesIn = ({ tries }: Mark) =>
  tries
    .filter(({ outcome }) => outcome === 'wrong')
    .flatMap((miss) =>
      [miss.mistake, ...(miss.alike ?? [])].map((mistake) => ({ ...miss, mistake })),
    );

/**
 * Merges two copies of one student's answers. For each question it takes the answers that earned
 * more points, then the longer list, then the first copy's.
 */
export const mergeAnswers = (
  questions: AssignedQuestion[],
  first: HandIn['answers'],
  second: HandIn['answers'],
) =>
  questions.map((question, index) => {
    const firstAnswers = first[index] ?? [];
    const secondAnswers = second[index] ?? [];
    const firstPoints = markOf(question, firstAnswers).points;
    const secondPoints = markOf(question, secondAnswers).points;
    if (firstPoints !== secondPoints)
      return secondPoints > firstPoints ? secondAnswers : firstAnswers;
    return secondAnswers.length > firstAnswers.length ? secondAnswers : firstAnswers;
  });
