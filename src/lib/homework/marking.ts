/** Marks a question from the answers alone. The student's page and the teacher's both use it. */
import type { Exercise } from '../quiz/practice-set';
import type { Verdict } from '../quiz/question';
import { pointsFor } from '../stage/practice.svelte';
import { LIMITS } from './assignment';

export interface Mark {
  /** Those that count: readable ones, up to the first that is right or the last try. */
  tries: (Verdict & { answer: string })[];
  isHinted: boolean;
  isRight: boolean;
  isClosed: boolean;
  points: number;
}

export function markOf(exercise: Exercise, given: (string | null)[] = []): Mark {
  const tries: Mark['tries'] = [];
  let [isHinted, isRight] = [false, false];
  for (const answer of given) {
    if (isRight || tries.length === LIMITS.tries) break;
    const verdict = answer === null ? undefined : exercise.question.judge(answer);
    isHinted ||= answer === null;
    if (answer === null || !verdict || verdict.outcome === 'unreadable') continue;
    tries.push({ ...verdict, answer });
    isRight = verdict.outcome === 'right';
  }
  const help = Number(isHinted || tries.length > 1);
  return {
    tries,
    isHinted,
    isRight,
    isClosed: isRight || tries.length === LIMITS.tries,
    points: pointsFor(exercise, { help, isRight }),
  };
}

/** Its wrong answers, each once for every usual mistake that would give it. */
export const missesIn = ({ tries }: Mark) =>
  tries
    .filter(({ outcome }) => outcome === 'wrong')
    .flatMap((one) => [one.mistake, ...(one.alike ?? [])].map((mistake) => ({ ...one, mistake })));
