/** The questions that can be assigned, and those that an assignment gives each student. */
import type { CourseParts } from '../course/course.svelte';
import type { Exercise, PracticeSet } from '../quiz/practice-set';
import { seeded } from '../trace/random';
import { quote, Refusal } from '../trace/refusal';
import { hashOf } from '../trace/text';
import { essenceOf, LIMITS, personOf, type Assignment } from './assignment';

export interface Kind {
  id: string;
  title: string;
  lesson: { id: string; title: string };
  most: number;
  set: PracticeSet;
  draw(seed: number): unknown;
}

export interface Assigned extends Exercise {
  kind: Kind;
  task: unknown;
}

const MOST_REDRAWS = 30;

export class Bank {
  readonly kinds: Kind[];
  /** A class shares many of its tasks, and some take a while to work out. */
  readonly #exercises = new Map<string, Exercise>();

  constructor(sets: { lesson: Kind['lesson']; set: PracticeSet }[]) {
    this.kinds = sets.flatMap(({ lesson, set }) =>
      Object.entries(set.homework?.kinds ?? {}).map(([name, draw]) => ({
        ...{ id: `${lesson.id}.${name}`, title: set.homework?.titles[name] ?? name, lesson, set },
        most: set.homework?.most?.[name] ?? LIMITS.ofOneKind,
        draw: (seed: number) => draw(seeded(seed)),
      })),
    );
  }

  /** Throws a `Refusal`. What it gives must never change. */
  questionsFor(assignment: Assignment, name: string): Assigned[] {
    const whose = `${essenceOf(assignment)} ${assignment.isPersonal ? personOf(name) : ''}`;
    const drawn = new Set<string>();
    return assignment.kinds
      .flatMap(([id, count]) => Array.from({ length: count }, () => id))
      .map((id, index) => {
        const kind = this.kinds.find((one) => one.id === id);
        if (!kind)
          throw new Refusal(
            `This assignment has a kind of question, ${quote(id)}, that this copy of Chalktrace lacks.`,
          );
        let [task, key]: [unknown, string] = [undefined, ''];
        for (let turn = 0; turn === 0 || (drawn.has(key) && turn < MOST_REDRAWS); turn += 1) {
          task = kind.draw(hashOf(`${whose} ${index} ${turn}`));
          key = JSON.stringify(task);
        }
        drawn.add(key);
        const exercise = this.#exercises.get(key) ?? kind.set.exerciseOf(task);
        this.#exercises.set(key, exercise);
        return {
          ...exercise,
          kind,
          task,
          question: { ...exercise.question, id: `question-${index + 1}` },
        };
      });
  }
}

export async function loadBank({
  lessons,
  loadParts,
}: Pick<CourseParts, 'lessons' | 'loadParts'>): Promise<Bank> {
  const graded = lessons.filter(({ isGraded }) => isGraded);
  const parts = await Promise.all(graded.map(({ id }) => loadParts(`${id}/practice`)));
  return new Bank(
    graded.flatMap((lesson, at) =>
      parts[at].scene?.practice ? { lesson, set: parts[at].scene.practice } : [],
    ),
  );
}
