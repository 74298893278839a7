/** The questions that can be assigned, and those that an assignment gives each student. */
import type { CourseParts } from '../../course/course.svelte';
import type { Exercise, HomeworkTasks, PracticeSet } from '../../../quiz/practice-set';
import type { Random } from '../../../base/random';
import { quote, InputError } from '../../../base/input-error';
import { LIMITS, type Assignment } from './assignment';
import { drawTasks } from './draw';
import { rulesFor, type Rules } from './rules';

export interface Kind {
  id: string;
  title: string;
  lesson: { id: string; title: string };
  most: number;
  set: PracticeSet;
  homework: HomeworkTasks;
  draw(random: Random): unknown;
  drawWider(random: Random): unknown;
}

export interface Assigned extends Exercise {
  kind: Kind;
  task: unknown;
  /** What its figure draws. */
  frame: unknown;
  rules: Rules;
}

export class QuestionBank {
  readonly kinds: Kind[];
  /** A class shares many of its tasks, and some take a while to work out. */
  readonly #exercises = new Map<string, Exercise>();

  constructor(sets: { lesson: Kind['lesson']; set: PracticeSet }[]) {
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

  #kindOf(id: string): Kind {
    const kind = this.kinds.find((one) => one.id === id);
    if (kind) return kind;
    throw new InputError(
      `This assignment has a kind of question, ${quote(id)}, that this copy of Chalktrace lacks.`,
    );
  }

  /** These kinds, with no more of each than a new assignment may ask for. */
  withinLimits(kinds: Assignment['kinds']): Assignment['kinds'] {
    return [...new Map(kinds)].map(([id, count]) => [id, Math.min(count, this.#kindOf(id).most)]);
  }

  /** Throws an `InputError`. What it gives must never change. */
  questionsFor(assignment: Assignment, name: string): Assigned[] {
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
    graded.flatMap((lesson, at) =>
      parts[at].scene?.practice ? { lesson, set: parts[at].scene.practice } : [],
    ),
  );
}
