import { MARKS, type SetWork } from '../progress/record';
import type { Question } from '../quiz/question';
import { isSettled, Quiz, SHOWN, type AnswerReport, type Attempt } from '../quiz/quiz.svelte';
import { sum } from '../trace/numbers';

/** One question of a practice set. The one at index n is asked at step n. */
export interface Exercise {
  title: string;
  points: number;
  /** What the student needs to know about the picture. */
  setting: string;
  question: Question;
  /** The scene and link keys that work it out. */
  worked: { scene: string; keys: Record<string, string> };
}

export interface SetReport {
  work: SetWork;
  /** From 0 to 1. */
  score: number;
  isFinished: boolean;
}

const markOf = ({ help, isRight }: Attempt) => MARKS[isRight ? MARKS.length - 1 - help : help];

function attemptOf(mark = MARKS[0]): Attempt {
  const rank = MARKS.indexOf(mark);
  return { help: rank > SHOWN ? MARKS.length - 1 - rank : rank, isRight: rank > SHOWN };
}

/** A student's work on one practice set, and its score. */
export class Practice {
  readonly quiz: Quiz;
  #work: SetWork;

  constructor(
    readonly exercises: Exercise[],
    work: SetWork,
    private readonly onchange: (report: SetReport, answer?: AnswerReport) => void,
  ) {
    this.#work = work;
    const attempts = exercises.map(({ question }, at) => [question.id, attemptOf(work.marks[at])]);
    this.quiz = new Quiz((answer) => this.#report(answer), Object.fromEntries(attempts));
  }

  isSettled({ question }: Exercise): boolean {
    return isSettled(this.quiz.attemptAt(question));
  }

  /** All the points at the first try, and half after a miss or a hint. */
  pointsFor({ question, points }: Exercise): number {
    const { help, isRight } = this.quiz.attemptAt(question);
    // Of two choices, the second try is no answer at all.
    const isTossUp = question.form.kind === 'choice' && question.form.choices.length === 2;
    if (!isRight || (isTossUp && help > 0)) return 0;
    return help === 0 ? points : points / 2;
  }

  get points(): number {
    return sum(this.exercises.map((exercise) => this.pointsFor(exercise)));
  }

  get most(): number {
    return sum(this.exercises.map(({ points }) => points));
  }

  get isFinished(): boolean {
    return this.exercises.every((exercise) => this.isSettled(exercise));
  }

  startAgain(): void {
    this.#work = { ...this.#work, startedAt: Math.max(Date.now(), this.#work.startedAt + 1) };
    this.quiz.clear();
    this.#report();
  }

  #report(answer?: AnswerReport): void {
    const marks = this.exercises.map(({ question }) => markOf(this.quiz.attemptAt(question)));
    const work = { ...this.#work, marks: marks.join('') };
    const score = this.points / Math.max(1, this.most);
    this.onchange({ work, score, isFinished: this.isFinished }, answer);
  }
}
