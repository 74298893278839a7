import { SvelteMap } from 'svelte/reactivity';
import { LONGEST_DRAFT } from '../progress/record';
import { grouped } from '../base/numbers';
import type { FigureAnswer, Question, Verdict } from './question';

/** How far a student has come with one question. */
export interface Attempt {
  /** 0: nothing yet; 1: told of a miss; 2: given the hint; 3: shown the worked step. */
  help: number;
  isRight: boolean;
}

export const UNTRIED: Attempt = { help: 0, isRight: false };
export const HINTED = 2;
export const SHOWN = 3;

export const isSettled = ({ help, isRight }: Attempt) => isRight || help >= SHOWN;

export interface AnswerReport {
  question: string;
  answer: string;
  correct: boolean;
  mistake: string | null;
}

/** The limit counts all of a figure's blanks together, so that any answer fits a stored draft. */
export const LONGEST_ANSWER = LONGEST_DRAFT;

const tooLong = (answer: string): Verdict => ({
  outcome: 'unreadable',
  message: `That answer has ${grouped(answer.length)} characters, and the limit is ${LONGEST_ANSWER}. Shorten it. This did not count as a try.`,
});

/** The rules of answering. Where the work is kept is up to each kind of quiz. */
export abstract class Quiz {
  abstract attemptAt(question: Question): Attempt;
  abstract draftOf(question: Question): string;
  abstract write(question: Question, draft: string): void;
  /** `report` comes with a judged answer, and not with help taken. */
  protected abstract note(question: Question, attempt: Attempt, report?: AnswerReport): void;
  /** Changes whenever the work starts afresh. */
  protected abstract get round(): string;

  readonly #round = $derived.by(() => this.round);
  protected readonly verdicts = $derived.by(() => {
    // Reading the round makes each round start with no verdicts.
    void this.#round;
    return new SvelteMap<string, Verdict & { answer: string }>();
  });

  /** Whether the solution stays hidden from a student who did not find it. */
  readonly isSecret: boolean = false;

  /** What the button for help says, if there is help to be had. */
  helpOn(question: Question): string | undefined {
    return this.attemptAt(question).help < HINTED ? 'Hint' : 'Show me';
  }

  verdictOn({ id }: Question): Verdict | undefined {
    return this.verdicts.get(id);
  }

  submit(question: Question, typed = this.draftOf(question)): void {
    const attempt = this.attemptAt(question);
    const answer = typed.trim();
    // The same miss twice in a row is one miss.
    if (isSettled(attempt) || this.verdicts.get(question.id)?.answer === answer) return;
    const verdict = answer.length > LONGEST_ANSWER ? tooLong(answer) : question.judge(answer);
    this.verdicts.set(question.id, { ...verdict, answer });
    if (verdict.outcome === 'unreadable') return;
    const correct = verdict.outcome === 'right';
    this.note(
      question,
      { help: correct ? attempt.help : attempt.help + 1, isRight: correct },
      { question: question.id, answer: typed, correct, mistake: verdict.mistake ?? null },
    );
  }

  /** Gives the hint, and after that the worked step. */
  help(question: Question): void {
    const attempt = this.attemptAt(question);
    if (isSettled(attempt)) return;
    this.note(question, { ...attempt, help: Math.max(HINTED, attempt.help + 1) });
  }

  /** Goes straight to the worked step, for a room. */
  show(question: Question): void {
    this.note(question, { help: SHOWN, isRight: false });
  }

  /** The question as its figure sees it. */
  answerTo(question: Question): FigureAnswer {
    const draft = this.draftOf(question);
    const attempt = this.attemptAt(question);
    const isDone = isSettled(attempt);
    const isShown = isDone && (attempt.isRight || !this.isSecret);
    return {
      question,
      draft: isShown && question.judge(draft).outcome !== 'right' ? question.solution : draft,
      isSettled: isShown,
      write: (text) => {
        if (!isDone) this.write(question, text);
      },
      submit: () => this.submit(question),
    };
  }
}
