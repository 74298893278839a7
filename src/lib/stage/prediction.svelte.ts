import type { Question } from '../quiz/question';
import { Quiz, type AnswerReport } from '../quiz/quiz.svelte';

/** Predict mode on one trace: which questions are still open, and the student's answers. */
export class Prediction {
  readonly quiz: Quiz;
  #passed = $state<Record<string, true>>({});

  constructor(
    private readonly questionsAt: (step: number) => Question[],
    onanswer: (report: AnswerReport) => void,
  ) {
    this.quiz = new Quiz((report) => report && onanswer(report));
  }

  /** The first question at a step that the student has not moved on from. */
  openAt(step: number): Question | undefined {
    return this.questionsAt(step).find(({ id }) => !this.#passed[id]);
  }

  pass({ id }: Question): void {
    this.#passed[id] = true;
  }

  /** How many of the questions tried were right first time. */
  get tally(): { right: number; tried: number } {
    const attempts = Object.values(this.quiz.attempts);
    const right = attempts.filter(({ isRight, help }) => isRight && help === 0).length;
    return { right, tried: attempts.length };
  }
}
