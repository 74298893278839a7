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

const markOf = ({ help, isRight }: Attempt) => MARKS[isRight ? MARKS.length - 1 - help : help];

function attemptOf(mark = MARKS[0]): Attempt {
  const rank = MARKS.indexOf(mark);
  return { help: rank > SHOWN ? MARKS.length - 1 - rank : rank, isRight: rank > SHOWN };
}

/** All the points at the first try, and half after a miss or a hint. */
export function pointsFor({ question, points }: Exercise, { help, isRight }: Attempt): number {
  // Of two choices, the second try is no answer at all.
  if (!isRight || (hasTwoChoices(question) && help > 0)) return 0;
  return help === 0 ? points : points / 2;
}

export const scoreOf = (exercises: Exercise[], marks = '') => ({
  points: sum(exercises.map((exercise, at) => pointsFor(exercise, attemptOf(marks[at])))),
  most: sum(exercises.map(({ points }) => points)),
});

/** What runs through its sets earn a chapter: the best score, and once one is finished a mark as read. */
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

/** Sets that were joined from two places may together have earned more than either had. */
export function creditSets(progress: Progress, { id, practice }: Scene): void {
  const sets = progress.record.sets.filter((set) => set.scene === id);
  if (practice) progress.add(creditFor(sets, (seed) => exercisesOf(practice, seed)));
}

/**
 * One seed's exercises, the one at index n asked at step n. It holds no work itself, so it shows
 * what other tabs do, and a reset.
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
  readonly open = $derived.by(() =>
    this.exercises.flatMap((exercise, step) => (this.isSettled(exercise) ? [] : step)),
  );

  /** Drafts that are too long to store, by round and question. They stay whole while the page is open. */
  readonly #overlong = new SvelteMap<string, string>();

  protected get round(): string {
    return `${this.progress.record.resetAt} ${this.#work?.run ?? 0}`;
  }

  attemptAt(question: Question): Attempt {
    return attemptOf(this.#work?.marks[this.#indexOf(question)]);
  }

  draftOf(question: Question): string {
    return this.#overlong.get(this.#placeOf(question)) ?? this.#draftOf(question)?.text ?? '';
  }

  isSettled({ question }: Exercise): boolean {
    return isSettled(this.attemptAt(question));
  }

  pointsFor(exercise: Exercise): number {
    return pointsFor(exercise, this.attemptAt(exercise.question));
  }

  write(question: Question, text: string): void {
    if (text.length > LONGEST_DRAFT) return void this.#overlong.set(this.#placeOf(question), text);
    this.#overlong.delete(this.#placeOf(question));
    const at = Math.max(Date.now(), (this.#draftOf(question)?.at ?? 0) + 1);
    const drafts = [{ question: this.#indexOf(question), text, at }];
    this.progress.addSoon({ sets: [{ ...this.#blank(), drafts }] });
  }

  /** The run so far is kept beside the new one. */
  startAgain(): void {
    if (this.#work) this.progress.add({ sets: [{ ...this.#blank(), run: this.#work.run + 1 }] });
  }

  protected note(question: Question, attempt: Attempt, report?: AnswerReport): void {
    const blank = this.#blank();
    const marks = [...blank.marks].with(this.#indexOf(question), markOf(attempt)).join('');
    const isThisSet = ({ scene, seed }: SetWork) => scene === blank.scene && seed === blank.seed;
    this.progress.add({ sets: [{ ...blank, marks }] }, ({ sets }) =>
      creditFor(sets.filter(isThisSet), () => this.exercises),
    );
    if (report)
      this.onanswer(
        report,
        this.score.points / this.score.most,
        this.exercises[this.#indexOf(question)],
      );
  }

  /** This run with no work in it. Only what is new is ever added, so nothing erased comes back. */
  #blank(): SetWork {
    const run = this.#work?.run ?? 0;
    const now = Date.now();
    const marks = MARKS[0].repeat(this.exercises.length);
    return { ...this.set, run, startedAt: now, workedAt: now, marks, drafts: [] };
  }

  #indexOf({ id }: Question): number {
    return this.exercises.findIndex(({ question }) => question.id === id);
  }

  #placeOf({ id }: Question): string {
    return `${this.round} ${id}`;
  }

  #draftOf(question: Question) {
    return this.#work?.drafts.find((draft) => draft.question === this.#indexOf(question));
  }
}
