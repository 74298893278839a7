import type { Question, Verdict } from './question';

/** How far a student has come with one question. */
export interface Attempt {
  /** 0: nothing yet; 1: told of a miss; 2: given the hint; 3: shown the worked step. */
  help: number;
  isRight: boolean;
}

export const HINTED = 2;
export const SHOWN = 3;

export const isSettled = ({ help, isRight }: Attempt) => isRight || help >= SHOWN;

export interface AnswerReport {
  question: string;
  answer: string;
  correct: boolean;
  mistake: string | null;
}

/** One student's work on the questions of one trace. */
export class Quiz {
  attempts: Record<string, Attempt>;
  drafts = $state<Record<string, string>>({});
  verdicts = $state<Record<string, Verdict>>({});

  /** `onchange` hears of every judged answer, and of help taken without one. */
  constructor(
    private readonly onchange: (report?: AnswerReport) => void,
    earlier: Record<string, Attempt> = {},
  ) {
    this.attempts = $state.raw(earlier);
  }

  attemptAt({ id }: Question): Attempt {
    return this.attempts[id] ?? { help: 0, isRight: false };
  }

  submit(question: Question, answer = this.drafts[question.id] ?? ''): void {
    const attempt = this.attemptAt(question);
    if (isSettled(attempt)) return;
    const verdict = question.judge(answer);
    this.drafts[question.id] = answer;
    this.verdicts[question.id] = verdict;
    if (verdict.outcome === 'unreadable') return;
    const correct = verdict.outcome === 'right';
    this.#note(question, { help: attempt.help + (correct ? 0 : 1), isRight: correct });
    this.onchange({ question: question.id, answer, correct, mistake: verdict.mistake ?? null });
  }

  /** Gives the hint, and after that the worked step. */
  help(question: Question): void {
    const attempt = this.attemptAt(question);
    if (isSettled(attempt)) return;
    this.#note(question, { ...attempt, help: Math.max(HINTED, attempt.help + 1) });
    this.onchange();
  }

  /** Goes straight to the worked step, for a room. It is no one's work, so no one hears of it. */
  show(question: Question): void {
    this.#note(question, { help: SHOWN, isRight: false });
  }

  clear(): void {
    [this.attempts, this.drafts, this.verdicts] = [{}, {}, {}];
  }

  #note({ id }: Question, attempt: Attempt): void {
    this.attempts = { ...this.attempts, [id]: attempt };
  }
}
