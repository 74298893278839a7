import { SvelteMap } from 'svelte/reactivity';
import type { Progress } from '../../progress/progress.svelte';
import {
  isFinished,
  LONGEST_DRAFT,
  MARKS,
  type ProgressRecord,
  type SetWork,
} from '../../progress/record';
import { exercisesOf, type Exercise } from '../../quiz/practice-set';
import { hasTwoChoices, type Question } from '../../quiz/question';
import { isSettled, Quiz, SHOWN, type AnswerReport, type Attempt } from '../../quiz/quiz.svelte';
import { sum } from '../../base/numbers';
import type { Scene } from '../scene';

/** `MARKS` starts with the attempts that are not right, by help used, and ends with the right ones in reverse. */
const markOf = ({ help, isRight }: Attempt) => MARKS[isRight ? MARKS.length - 1 - help : help];

function attemptOf(mark = MARKS[0]): Attempt {
  const rank = MARKS.indexOf(mark);
  const isRight = rank > SHOWN;
  return { help: isRight ? MARKS.length - 1 - rank : rank, isRight };
}

/** An exercise earns all its points at the first try, and half after a miss or a hint. */
export function pointsFor({ question, points }: Exercise, { help, isRight }: Attempt): number {
  // With only two choices, a second try cannot be wrong, so it earns nothing.
  if (!isRight || (hasTwoChoices(question) && help > 0)) return 0;
  return help === 0 ? points : points / 2;
}

export const scoreOf = (exercises: Exercise[], marks = '') => ({
  points: sum(exercises.map((exercise, at) => pointsFor(exercise, attemptOf(marks[at])))),
  most: sum(exercises.map(({ points }) => points)),
});

/**
 * What the work on a chapter's sets earns: the best score, and a mark as read once a set is
 * finished.
 */
function creditFor(
  sets: SetWork[],
  exercisesIn: (seed: number) => Exercise[],
): Partial<ProgressRecord> {
  const best: Record<string, number> = {};
  for (const { scene, seed, marks } of sets) {
    const { points, most } = scoreOf(exercisesIn(seed), marks);
    best[scene] = Math.max(best[scene] ?? 0, points / most);
  }
  return { best, read: sets.filter(isFinished).map(({ scene }) => scene) };
}

/**
 * Works out a chapter's credit again, as work merged from two stores may earn more than either
 * part.
 */
export function creditSets(progress: Progress, { id, practice }: Scene): void {
  const sets = progress.record.sets.filter((set) => set.scene === id);
  if (practice) progress.add(creditFor(sets, (seed) => exercisesOf(practice, seed)));
}

/**
 * The exercises of one seed, where step n asks the exercise at index n. The work is kept only in
 * `progress`, so the stage also shows work from other tabs, and a reset.
 */
export class Practice extends Quiz {
  constructor(
    readonly exercises: Exercise[],
    readonly set: Pick<SetWork, 'scene' | 'seed'>,
    private readonly progress: Progress,
    private readonly onanswer: (report: AnswerReport, score: number, exercise: Exercise) => void,
  ) {
    super();
  }

  readonly #work = $derived.by(() => this.progress.setOf(this.set.scene, this.set.seed));
  readonly score = $derived.by(() => scoreOf(this.exercises, this.#work?.marks));
  /** The steps of the questions that are not settled. */
  readonly openSteps = $derived.by(() =>
    [...this.exercises.keys()].filter((step) => !this.isSettled(this.exercises[step])),
  );

  /** Drafts that are too long to store, by round and question. They stay whole while the page is open. */
  readonly #unstoredDrafts = new SvelteMap<string, string>();

  protected get round(): string {
    return `${this.progress.record.resetAt} ${this.#work?.run ?? 0}`;
  }

  attemptAt(question: Question): Attempt {
    return attemptOf(this.#work?.marks[this.#indexOf(question)]);
  }

  draftOf(question: Question): string {
    return (
      this.#unstoredDrafts.get(this.#draftKeyOf(question)) ??
      this.#storedDraftOf(question)?.text ??
      ''
    );
  }

  isSettled({ question }: Exercise): boolean {
    return isSettled(this.attemptAt(question));
  }

  pointsFor(exercise: Exercise): number {
    return pointsFor(exercise, this.attemptAt(exercise.question));
  }

  write(question: Question, text: string): void {
    if (text.length > LONGEST_DRAFT) {
      this.#unstoredDrafts.set(this.#draftKeyOf(question), text);
      return;
    }
    this.#unstoredDrafts.delete(this.#draftKeyOf(question));
    const at = Math.max(Date.now(), (this.#storedDraftOf(question)?.at ?? 0) + 1);
    const drafts = [{ question: this.#indexOf(question), text, at }];
    this.progress.addSoon({ sets: [{ ...this.#emptyWork(), drafts }] });
  }

  /** Starts a new run through the set. The earlier run stays in the record. */
  startAgain(): void {
    if (this.#work)
      this.progress.add({ sets: [{ ...this.#emptyWork(), run: this.#work.run + 1 }] });
  }

  protected note(question: Question, attempt: Attempt, report?: AnswerReport): void {
    const emptyWork = this.#emptyWork();
    const marks = [...emptyWork.marks].with(this.#indexOf(question), markOf(attempt)).join('');
    const isThisSet = ({ scene, seed }: SetWork) =>
      scene === emptyWork.scene && seed === emptyWork.seed;
    this.progress.add({ sets: [{ ...emptyWork, marks }] }, ({ sets }) =>
      creditFor(sets.filter(isThisSet), () => this.exercises),
    );
    if (!report) return;
    const exercise = this.exercises[this.#indexOf(question)];
    this.onanswer(report, this.score.points / this.score.most, exercise);
  }

  /**
   * The current run with no work in it. A change is saved on top of this, and not on top of the
   * earlier work, so that work which was erased elsewhere does not come back.
   */
  #emptyWork(): SetWork {
    const run = this.#work?.run ?? 0;
    const now = Date.now();
    const marks = MARKS[0].repeat(this.exercises.length);
    return { ...this.set, run, startedAt: now, workedAt: now, marks, drafts: [] };
  }

  #indexOf({ id }: Question): number {
    return this.exercises.findIndex(({ question }) => question.id === id);
  }

  #draftKeyOf({ id }: Question): string {
    return `${this.round} ${id}`;
  }

  #storedDraftOf(question: Question) {
    return this.#work?.drafts.find((draft) => draft.question === this.#indexOf(question));
  }
}
