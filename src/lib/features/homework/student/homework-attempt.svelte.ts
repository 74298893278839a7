import type { Question, Verdict } from '../../../quiz/question';
import { HINTED, Quiz, SHOWN, type AnswerReport, type Attempt } from '../../../quiz/quiz.svelte';
import { sum } from '../../../base/numbers';
import { InputError } from '../../../base/input-error';
import { freshKey, keysFor, type Assignment } from '../assignment/assignment';
import type { Assigned } from '../assignment/question-bank';
import { FORMAT, HAND_IN_VERSION, type HandIn } from '../assignment/hand-in';
import { furtherAnswers, markOf, type Mark } from '../assignment/marking';

/** A hand-in so far, with what is typed but not yet checked. */
export type StoredAttempt = HandIn & { drafts?: string[] };

/** A save that delivered the grade, but not all of the answers. */
export class OnlyGradeSaved extends InputError {}

/** Where a student's work is kept. Both may fail, with an error whose message is for the student. */
export interface WorkStore {
  /** The id by which a course platform knows the student. */
  studentId?: string;
  load(): StoredAttempt | undefined;
  save(kept: StoredAttempt, score: { share: number; isFinished: boolean }): void | Promise<void>;
  /** Called before the save that holds this answer. */
  onanswer?(name: string, exercise: Assigned, report: AnswerReport): void;
}

/** One student's work on an assignment. It never shows an answer that they have not found. */
export class HomeworkAttempt extends Quiz {
  override readonly isSecret = true;
  #kept: StoredAttempt;
  #saveError = $state.raw<Error>();
  #isSaving = $state(false);
  #saves = 0;

  constructor(
    readonly assignment: Assignment,
    name: string,
    readonly questions: Assigned[],
    private readonly store?: WorkStore,
  ) {
    super();
    const answers = questions.map(() => []);
    this.#kept = $state.raw({
      format: FORMAT,
      version: HAND_IN_VERSION,
      assignment: keysFor(assignment),
      name,
      ...(store?.studentId && { studentId: store.studentId }),
      work: freshKey().slice(0, 12),
      answers,
    });
    this.catchUp();
  }

  readonly #answers = $derived.by(() => this.#kept.answers);
  readonly marks: Mark[] = $derived.by(() =>
    this.questions.map((one, at) => markOf(one, this.#answers[at])),
  );
  readonly score = $derived.by(() => ({
    points: sum(this.marks.map(({ points }) => points)),
    most: sum(this.questions.map(({ points }) => points)),
  }));

  get handIn(): HandIn {
    const { format, version, assignment, name, studentId, work, answers } = this.#kept;
    return { format, version, assignment, name, studentId, work, answers };
  }

  get saveError(): Error | undefined {
    return this.#saveError;
  }

  /** Whether the latest save has yet to succeed or fail. */
  get isSaving(): boolean {
    return this.#isSaving;
  }

  protected get round(): string {
    return '';
  }

  #indexOf({ id }: Question): number {
    return this.questions.findIndex(({ question }) => question.id === id);
  }

  /** Takes in what the store holds, as another tab may have got further. */
  catchUp(): void {
    try {
      const stored = this.store?.load();
      if (!stored) return;
      const { answers, drafts = stored.drafts } = this.#kept;
      const further = furtherAnswers(this.questions, answers, stored.answers);
      this.#kept = { ...this.#kept, work: stored.work, answers: further, drafts };
    } catch (error) {
      this.#saveError = error as Error;
    }
  }

  async save(): Promise<void> {
    const turn = ++this.#saves;
    const { points, most } = this.score;
    const score = {
      share: points / most,
      isFinished: this.marks.every(({ isClosed }) => isClosed),
    };
    let cause: Error | undefined;
    this.#isSaving = true;
    try {
      await this.store?.save(this.#kept, score);
    } catch (error) {
      cause = error as Error;
    }
    if (turn !== this.#saves) return;
    this.#saveError = cause;
    this.#isSaving = false;
  }

  attemptAt(question: Question): Attempt {
    const { tries, isHinted, isRight, isClosed } = this.marks[this.#indexOf(question)];
    return {
      isRight,
      help: isClosed && !isRight ? SHOWN : isHinted ? HINTED : Math.min(1, tries.length),
    };
  }

  override verdictOn(question: Question): Verdict | undefined {
    return super.verdictOn(question) ?? this.marks[this.#indexOf(question)].tries.at(-1);
  }

  override helpOn(question: Question): string | undefined {
    const at = this.#indexOf(question);
    const { isHinted, tries } = this.marks[at];
    if (!this.assignment.hasHints || isHinted) return undefined;
    // After a miss, it costs nothing more.
    if (tries.length > 0) return 'Hint';
    return this.questions[at].rules.shareLeft > 0
      ? 'Hint, for half the points'
      : 'Hint, for no points';
  }

  override submit(question: Question, typed = this.draftOf(question)): void {
    this.catchUp();
    const answer = typed.trim();
    // The same miss again, even after a reload, costs no try.
    if (this.marks[this.#indexOf(question)].tries.at(-1)?.answer !== answer)
      super.submit(question, answer);
  }

  draftOf(question: Question): string {
    const at = this.#indexOf(question);
    return this.#kept.drafts?.[at] ?? this.marks[at].tries.at(-1)?.answer ?? '';
  }

  write(question: Question, text: string): void {
    const drafts = this.questions.map((one) =>
      one.question.id === question.id ? text : this.draftOf(one.question),
    );
    this.#kept = { ...this.#kept, drafts };
  }

  protected note(question: Question, _: Attempt, report?: AnswerReport): void {
    const at = this.#indexOf(question);
    this.catchUp();
    if (!report && !this.helpOn(question)) return;
    const answers = this.#answers.with(at, [...this.#answers[at], report?.answer ?? null]);
    this.#kept = { ...this.#kept, answers };
    if (report) this.store?.onanswer?.(question.id, this.questions[at], report);
    this.save();
  }
}
