import type { Progress } from '../../progress/progress.svelte';
import type { PredictionWork } from '../../progress/record';
import type { PredictQuestion, Question } from '../../quiz/question';
import { isSettled, Quiz, UNTRIED, type AnswerReport, type Attempt } from '../../quiz/quiz.svelte';

interface Subject extends Pick<PredictionWork, 'scene' | 'input'> {
  /** Other fingerprints that the trace's work may be stored under. They are read, and never written. */
  positionalInputs: string[];
  questionsAt(step: number): PredictQuestion[];
  /** The step on stage. */
  step(): number;
  onanswer(report: AnswerReport): void;
}

/**
 * Predict mode on one trace. A step asks its questions at every visit. The tally counts each once,
 * and as right only if it was answered before the student had been shown or had stepped past it.
 */
export class Prediction extends Quiz {
  #attempts = $state<Record<string, Attempt | undefined>>({});
  #drafts = $state<Record<string, string | undefined>>({});
  /** The questions of this step that the student has moved on from. */
  #passed = $state<string[]>([]);

  constructor(
    private readonly subject: Subject,
    private readonly progress: Progress,
  ) {
    super();
  }

  readonly #work = $derived.by(() =>
    this.progress.predictionOf(
      this.subject.scene,
      this.subject.input,
      ...this.subject.positionalInputs,
    ),
  );

  protected get round(): string {
    return `${this.#work?.run ?? 0}`;
  }

  get tally(): { right: number; asked: number } {
    return { right: this.#work?.right.length ?? 0, asked: this.#work?.asked.length ?? 0 };
  }

  openQuestionAt(step: number): PredictQuestion | undefined {
    return this.subject.questionsAt(step).find(({ id }) => !this.#passed.includes(id));
  }

  /** Whether a question of this step can no longer be right first time. */
  isTooLateFor({ id }: Question): boolean {
    const step = this.subject.step();
    const { asked = [], seen = [] } = this.#work ?? {};
    return asked.includes(id) || seen.some(([from, to]) => from <= step && step < to);
  }

  attemptAt({ id }: Question): Attempt {
    return this.#attempts[id] ?? UNTRIED;
  }

  draftOf({ id }: Question): string {
    return this.#drafts[id] ?? '';
  }

  write({ id }: Question, draft: string): void {
    this.#drafts[id] = draft;
  }

  pass({ id }: Question): void {
    this.#passed.push(id);
    this.progress.addSoon(this.#recordWith({ asked: [id] }));
  }

  /** Counts a step's open questions as asked, but not as right. */
  skip(step: number): void {
    for (const question of this.subject.questionsAt(step)) this.pass(question);
  }

  /**
   * Notes that the student has seen the answers to the questions from step `from` to just before
   * `to`.
   */
  markSeen(from: number, to: number): void {
    this.progress.addSoon(this.#recordWith({ seen: [[from, to]] }));
  }

  /**
   * Resets the settled questions, to be asked again. Unsettled ones keep their hints and what was
   * typed.
   */
  leaveStep(): void {
    this.#passed = [];
    for (const [id, attempt] of Object.entries(this.#attempts)) {
      if (!attempt || !isSettled(attempt)) continue;
      this.#attempts[id] = undefined;
      this.#drafts[id] = undefined;
      this.verdicts.delete(id);
    }
  }

  startAgain(): void {
    this.progress.add(this.#recordWith({ run: (this.#work?.run ?? 0) + 1 }));
    this.#attempts = {};
    this.#drafts = {};
    this.#passed = [];
  }

  protected note(question: Question, attempt: Attempt, report?: AnswerReport): void {
    const right = attempt.isRight && !this.isTooLateFor(question) ? [question.id] : [];
    this.#attempts[question.id] = attempt;
    this.progress.add(this.#recordWith({ asked: [question.id], right }));
    if (report) this.subject.onanswer(report);
  }

  #recordWith(change: Partial<PredictionWork>) {
    const { scene, input } = this.subject;
    const run = this.#work?.run ?? 0;
    return { predictions: [{ scene, input, run, asked: [], right: [], seen: [], ...change }] };
  }
}
