/** The questions that can be assigned, and those that an assignment gives each student. */
import type { CourseParts } from '../../course/course.svelte';
import type { Exercise, HomeworkTasks, PracticeSet } from '../../../quiz/practice-set';
import type { Random } from '../../../base/random';
import { quote, InputError } from '../../../base/input-error';
import { LIMITS, readAssignment, type Assignment } from './assignment';
import { drawTasks } from './draw';
import { rulesFor, type Rules } from './rules';

export interface QuestionKind {
  id: string;
  title: string;
  lesson: { id: string; title: string };
  /** The most questions of this kind that one assignment may have. */
  most: number;
  set: PracticeSet;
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

export class QuestionBank {
  readonly kinds: QuestionKind[];
  /** A cache by task. Students share many tasks, and some take a while to work out. */
  readonly #exercises = new Map<string, Exercise>();

  constructor(sets: { lesson: QuestionKind['lesson']; set: PracticeSet }[]) {
    this.kinds = sets.flatMap(({ lesson, set }) => {
      const { homework } = set;
      if (!homework) return [];
      return Object.entries(homework.kinds).map(([name, draw]) => ({
        id: `${lesson.id}.${name}`,
        title: homework.titles[name],
        lesson,
        most: homework.most?.[name] ?? LIMITS.ofOneKind,
        set,
        homework,
        draw,
        drawWider: homework.widerKinds[name] ?? draw,
      }));
    });
  }

  #kindOf(id: string): QuestionKind {
    const kind = this.kinds.find((candidate) => candidate.id === id);
    if (kind) return kind;
    throw new InputError(
      `This assignment has a kind of question, ${quote(id)}, that this copy of Chalktrace lacks.`,
    );
  }

  /** Lowers each kind's count to the most that a new assignment may ask for. */
  withinLimits(kinds: Assignment['kinds']): Assignment['kinds'] {
    return [...new Map(kinds)].map(([id, count]) => [id, Math.min(count, this.#kindOf(id).most)]);
  }

  /** Reads an assignment's link. Throws an `InputError` unless this bank can draw its questions. */
  readDrawableAssignment(fragment: string): Assignment {
    const assignment = readAssignment(fragment);
    this.questionsFor(assignment, '');
    return assignment;
  }

  /** Throws an `InputError`. The questions for a given link and name must never change. */
  questionsFor(assignment: Assignment, name: string): AssignedQuestion[] {
    const kinds = assignment.kinds.flatMap(([id, count]) =>
      Array.from({ length: count }, () => this.#kindOf(id)),
    );
    return drawTasks(assignment, kinds, name).map((task, index) => {
      const kind = kinds[index];
      const key = JSON.stringify(task);
      const exercise = this.#exercises.get(key) ?? kind.set.exerciseOf(task);
      this.#exercises.set(key, exercise);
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
