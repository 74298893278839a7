/** The questions that can be assigned, and those that an assignment gives each student. */
import type { CourseParts } from '../../course/course.svelte';
import type { AssignableSet, Exercise, HomeworkTasks } from '../../../quiz/practice-set';
import type { Random } from '../../../base/random';
import { quote, InputError, unlessRefused } from '../../../base/input-error';
import { memoize } from '../../../base/memoize';
import { grouped } from '../../../base/numbers';
import { shortened } from '../../../base/text';
import type { RunMonitor, RunProgram } from '../../../trace/program-run';
import { LIMITS, readAssignment, type Assignment } from './assignment';
import { drawTasks } from './draw';
import { rulesFor, type Rules } from './rules';

export interface QuestionKind {
  id: string;
  title: string;
  lesson: { id: string; title: string };
  /** The most questions of this kind that one assignment may have. */
  most: number;
  set: AssignableSet;
  homework: HomeworkTasks;
  draw(random: Random): unknown;
  /** Draws from a larger pool of tasks, for when the usual ones keep clashing. */
  drawWider(random: Random): unknown;
}

export interface AssignedQuestion extends Exercise {
  kind: QuestionKind;
  task: unknown;
  /** The frame that the question's figure draws. */
  frame: unknown;
  rules: Rules;
}

interface LessonSet {
  lesson: QuestionKind['lesson'];
  set: AssignableSet;
}

export type OnProblem = Pick<Assignment, 'problem'>;

interface PreparedProblem {
  kinds: QuestionKind[];
  packedRuns(): string;
}

const PROBLEM = { id: 'problem', title: 'On this problem' };

function kindsOf({ lesson, set }: LessonSet): QuestionKind[] {
  const { homework } = set;
  if (!homework) return [];
  return Object.entries(homework.kinds).map(([name, draw]) => ({
    id: `${lesson.id}.${name}`,
    title: homework.titles[name],
    lesson,
    most: Math.min(homework.most?.[name] ?? Infinity, LIMITS.ofOneKind),
    set,
    homework,
    draw,
    drawWider: homework.widerKinds[name] ?? draw,
  }));
}

async function loadProblemCode(monitor: RunMonitor) {
  monitor.onactivity({ label: 'Preparing the questions' });
  return import('../../problem/homework');
}

/** The title and the problem of a new assignment, for a link's `from`. Rejects with an `InputError`. */
export async function problemFrom(from: string, run: RunProgram, monitor: RunMonitor) {
  const { poolFrom } = await loadProblemCode(monitor);
  const { title, problem } = await poolFrom(from, run, monitor);
  if (problem.length > LIMITS.problem)
    throw new InputError(
      `This program is too long for homework, whose link holds up to ${grouped(LIMITS.problem)} characters of it once compressed.`,
    );
  return { title: shortened(title, LIMITS.title), problem };
}

export class QuestionBank {
  /** The lessons' kinds. */
  readonly kinds: QuestionKind[];
  readonly #problems = new Map<string, PreparedProblem>();
  /** A cache by set and task. Students share many tasks, and some take a while to work out. */
  readonly #exercisesOf = memoize<AssignableSet, Map<string, Exercise>>(() => new Map());

  constructor(sets: LessonSet[]) {
    this.kinds = sets.flatMap(kindsOf);
  }

  /** An assignment on a problem has no questions until this has resolved. Rejects with an `InputError`. */
  async prepare({ problem }: OnProblem, run: RunProgram, monitor: RunMonitor): Promise<void> {
    if (!problem || this.#problems.has(problem)) return;
    const { preparePool } = await loadProblemCode(monitor);
    const { set, packedRuns } = await preparePool(problem, run, monitor);
    const kinds = kindsOf({ lesson: PROBLEM, set: set as AssignableSet });
    this.#problems.set(problem, { kinds, packedRuns });
  }

  isPrepared({ problem }: OnProblem): boolean {
    return !problem || this.#problems.has(problem);
  }

  /** The runs that a package of the assignment must carry. Throws an `InputError`. */
  packedRunsFor({ problem = '' }: OnProblem): string {
    return this.#problems.get(problem)?.packedRuns() ?? '';
  }

  /** The kinds that an assignment may have. */
  kindsFor({ problem }: OnProblem): QuestionKind[] {
    if (!problem) return this.kinds;
    const prepared = this.#problems.get(problem);
    if (!prepared) throw new Error('The assignment has not been prepared.');
    return prepared.kinds;
  }

  #kindOf(assignment: Assignment, id: string): QuestionKind {
    const kind = this.kindsFor(assignment).find((candidate) => candidate.id === id);
    if (kind) return kind;
    throw new InputError(
      `This assignment has a kind of question, ${quote(id)}, that this copy of Chalktrace lacks.`,
    );
  }

  /** Lowers each kind's count to the most that a new assignment may ask for. */
  withinLimits(assignment: Assignment): Assignment['kinds'] {
    return [...new Map(assignment.kinds)].map(([id, count]) => [
      id,
      Math.min(count, this.#kindOf(assignment, id).most),
    ]);
  }

  /**
   * Reads an assignment's link. Throws an `InputError` if this bank cannot draw its questions. It
   * runs no program, so that is not known of a problem that has not been prepared.
   */
  readDrawableAssignment(fragment: string): Assignment {
    const assignment = readAssignment(fragment);
    if (this.isPrepared(assignment)) this.questionsFor(assignment, '');
    return assignment;
  }

  /** Throws an `InputError`. The questions for a given link and name must never change. */
  questionsFor(assignment: Assignment, name: string): AssignedQuestion[] {
    const kinds = assignment.kinds.flatMap(([id, count]) =>
      Array.from({ length: count }, () => this.#kindOf(assignment, id)),
    );
    // A problem may have so few tasks that a name finds no room among them.
    const tasks = assignment.problem
      ? (unlessRefused(() => drawTasks(assignment, kinds, name)) ??
        drawTasks(assignment, kinds, ''))
      : drawTasks(assignment, kinds, name);
    return tasks.map((task, index) => {
      const kind = kinds[index];
      const key = JSON.stringify(task);
      const exercises = this.#exercisesOf(kind.set);
      const exercise = exercises.get(key) ?? kind.set.exerciseOf(task);
      exercises.set(key, exercise);
      return {
        ...exercise,
        kind,
        task,
        frame: kind.homework.frameOf?.(task, assignment.version) ?? task,
        rules: rulesFor(exercise, assignment.version),
        question: { ...exercise.question, id: `question-${index + 1}` },
      };
    });
  }
}

export async function loadQuestionBank({
  lessons,
  loadParts,
}: Pick<CourseParts, 'lessons' | 'loadParts'>): Promise<QuestionBank> {
  const graded = lessons.filter(({ isGraded }) => isGraded);
  const parts = await Promise.all(graded.map(({ id }) => loadParts(`${id}/practice`)));
  return new QuestionBank(
    graded.flatMap((lesson, index) => {
      const set = parts[index].scene?.practice;
      return set ? [{ lesson, set }] : [];
    }),
  );
}
