import type { Component } from 'svelte';
import type { Progress } from '../progress/progress.svelte';
import { counted } from '../trace/numbers';
import type { Asked, PracticeEvent } from '../trace/practice-tracer';
import type { SmallTrace } from '../trace/small-tracer';
import type { Tracer } from '../trace/tracer';
import { creditFor, type Exercise } from './practice.svelte';
import { defineScene, type Scene, type ViewProps } from './scene';

const isAsked = <Task>(event: PracticeEvent<Task>): event is Asked<Task> => !!event.number;

const RESULTS =
  'A first try earns all of a question’s points, and half are left after a miss or a hint. Each worked trace steps through that very question.';

/** The exercises that a seed sets in a practice chapter. */
export function exercisesOf({ tracer, exercises }: Scene, seed: number): Exercise[] {
  const settings = { seed, options: {} };
  return exercises?.(tracer.record(tracer.reader.read('', settings)[0], settings, () => {})) ?? [];
}

/** Sets that were joined from two places may together have earned more than either had. */
export function creditSets(progress: Progress, scene: Scene): void {
  const sets = progress.record.sets.filter((set) => set.scene === scene.id);
  progress.add(creditFor(sets, (seed) => exercisesOf(scene, seed)));
}

/** A practice chapter, from its tasks, their picture and the exercise that each one sets. */
export const practiceScene = <Task>(
  tracer: Tracer<number, SmallTrace<number, PracticeEvent<Task>>, PracticeEvent<Task>>,
  View: Component<ViewProps<unknown, PracticeEvent<Task>>>,
  exerciseOf: (task: Task) => Exercise,
) =>
  defineScene({
    tracer,
    View,
    seedLabel: 'Set',
    narrate(event) {
      if (!isAsked(event)) return { caption: RESULTS };
      const { points, setting } = exerciseOf(event);
      return { caption: `Question ${event.number}, for ${counted(points, 'point')}. ${setting}` };
    },
    exercises: ({ events }) =>
      events.filter(isAsked).map((task) => {
        const { question, ...rest } = exerciseOf(task);
        return { ...rest, question: { ...question, id: `question-${task.number}` } };
      }),
  });
