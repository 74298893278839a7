import type { Question, Verdict } from '../../../quiz/question';
import { HINTED, Quiz, SHOWN, type AnswerReport, type Attempt } from '../../../quiz/quiz.svelte';
import { sum } from '../../../base/numbers';
import { InputError } from '../../../base/input-error';
import { randomKey, fragmentOf, type Assignment } from '../assignment/assignment';
import type { AssignedQuestion } from '../assignment/question-bank';
import { HAND_IN_FORMAT, HAND_IN_VERSION, type HandIn } from '../assignment/hand-in';
import { mergeAnswers, markOf, type Mark } from '../assignment/marking';

const ATTEMPT_ID_LENGTH = 12;

/** A hand-in so far. `drafts` has what is typed for each question but not yet checked. */
export type StoredAttempt = HandIn & { drafts?: string[] };

/** A save that delivered the grade, but not all of the answers. */
export class OnlyGradeSavedError extends InputError {}

/**
 * Where an attempt is stored. `load` and `save` may fail, with an error whose message is for the
 * student.
 */
export interface AttemptStore {
  /** The id by which a course platform knows the student. */
  studentId?: string;
  load(): StoredAttempt | undefined;
  save(attempt: StoredAttempt, score: { share: number; isFinished: boolean }): void | Promise<void>;
  /** Called before the save that holds this answer. */
  onanswer?(name: string, exercise: AssignedQuestion, report: AnswerReport): void;
}

/** One student's work on an assignment. It never shows an answer that they have not found. */
export class HomeworkAttempt extends Quiz {
  override readonly isSecret = true;
  #state: StoredAttempt;
  #saveError = $state.raw<Error>();
  #isSaving = $state(false);
  #saveCount = 0;

  constructor(
    readonly assignment: Assignment,
    name: string,
    readonly questions: AssignedQuestion[],
    private readonly store?: AttemptStore,
  ) {
    super();
    const answers = questions.map(() => []);
    this.#state = $state.raw({
      format: HAND_IN_FORMAT,
      version: HAND_IN_VERSION,
      assignment: fragmentOf(assignment),
      name,
      ...(store?.studentId && { studentId: store.studentId }),
      work: randomKey().slice(0, ATTEMPT_ID_LENGTH),
      answers,
    });
    this.mergeStored();
  }

  readonly #answers = $derived.by(() => this.#state.answers);
  readonly marks: Mark[] = $derived.by(() =>
    this.questions.map((assigned, index) => markOf(assigned, this.#answers[index])),
  );
  readonly score = $derived.by(() => ({
    points: sum(this.marks.map(({ points }) => points)),
    most: sum(this.questions.map(({ points }) => points)),
  }));

  get handIn(): HandIn {
    const { format, version, assignment, name, studentId, work, answers } = this.#state;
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

  /** Merges in the stored answers, as another tab may have got further. */
  mergeStored(): void {
    try {
      const stored = this.store?.load();
      if (!stored) return;
      const { answers, drafts = stored.drafts } = this.#state;
      const merged = mergeAnswers(this.questions, answers, stored.answers);
      this.#state = { ...this.#state, work: stored.work, answers: merged, drafts };
    } catch (error) {
      this.#saveError = error as Error;
    }
  }

  async save(): Promise<void> {
    this.#saveCount += 1;
    const saveNumber = this.#saveCount;
    const { points, most } = this.score;
    const score = {
      share: points / most,
      isFinished: this.marks.every(({ isClosed }) => isClosed),
    };
    let saveError: Error | undefined;
    this.#isSaving = true;
    try {
      await this.store?.save(this.#state, score);
    } catch (error) {
      saveError = error as Error;
    }
    // Only the latest save reports its outcome.
    if (saveNumber !== this.#saveCount) return;
    this.#saveError = saveError;
    this.#isSaving = false;
  }

  attemptAt(question: Question): Attempt {
    const { tries, isHinted, isRight, isClosed } = this.marks[this.#indexOf(question)];
    if (isClosed && !isRight) return { isRight, help: SHOWN };
    if (isHinted) return { isRight, help: HINTED };
    return { isRight, help: Math.min(1, tries.length) };
  }

  override verdictOn(question: Question): Verdict | undefined {
    return super.verdictOn(question) ?? this.marks[this.#indexOf(question)].tries.at(-1);
  }

  override helpOn(question: Question): string | undefined {
    const index = this.#indexOf(question);
    const { isHinted, tries } = this.marks[index];
    if (!this.assignment.hasHints || isHinted) return undefined;
    // After a miss, the hint costs nothing more.
    if (tries.length > 0) return 'Hint';
    return this.questions[index].rules.shareLeft > 0
      ? 'Hint, for half the points'
      : 'Hint, for no points';
  }

  override submit(question: Question, typed = this.draftOf(question)): void {
    this.mergeStored();
    const answer = typed.trim();
    // The same miss again, even after a reload, costs no try.
    if (this.marks[this.#indexOf(question)].tries.at(-1)?.answer !== answer)
      super.submit(question, answer);
  }

  draftOf(question: Question): string {
    const index = this.#indexOf(question);
    return this.#state.drafts?.[index] ?? this.marks[index].tries.at(-1)?.answer ?? '';
  }

  write(question: Question, text: string): void {
    const drafts = this.questions.map((assigned) =>
      assigned.question.id === question.id ? text : this.draftOf(assigned.question),
    );
    this.#state = { ...this.#state, drafts };
  }

  protected note(question: Question, _: Attempt, report?: AnswerReport): void {
    const index = this.#indexOf(question);
    this.mergeStored();
    if (!report && !this.helpOn(question)) return;
    const answers = this.#answers.with(index, [...this.#answers[index], report?.answer ?? null]);
    this.#state = { ...this.#state, answers };
    if (report) this.store?.onanswer?.(question.id, this.questions[index], report);
    this.save();
  }
}
