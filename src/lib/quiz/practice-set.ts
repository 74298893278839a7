/** A practice set: a seed draws tasks, and each task sets an exercise. */
import type { Component } from 'svelte';
import { seeded, type DrawTasks, type TaskKinds } from '../base/random';
import type { FigureAnswer, Question } from './question';

/** The scene and link keys that work an exercise out. */
export interface WorkedExample {
  scene: string;
  keys: Record<string, string>;
  /** Explains how the example differs from the question. */
  note?: string;
}

export interface Exercise {
  title: string;
  points: number;
  /** What the student needs to know about the picture. */
  setting: string;
  /** A sentence that states the input, where the prompt leaves that to the picture. */
  given?: string;
  question: Question;
  worked: WorkedExample;
  /** Replaces `worked` on the wall, which must show the input as it was asked. `step` comes from a verdict. */
  onWall?(step?: string): WorkedExample;
  /** Its figure takes the height that it needs, and not the one that it is given. */
  hasOwnHeight?: boolean;
}

export interface TaskFigureProps<Task> {
  /** The task to draw. */
  frame: Task;
  /** The room to fill, in px. */
  width: number;
  height: number;
  answer?: FigureAnswer;
}

/**
 * Two tasks clash if one shows a fact that the other hides. A fact is any text, such as `cell 10-3`.
 * Facts decide what an assignment of version 2 draws, so they must never change.
 */
export interface Facts {
  /** What would give the answer away. */
  hides: string[];
  /** What the figure, the setting, the hint or any feedback can tell, the task's own answer included. */
  shows: string[];
}

/** What a set needs for its questions to be assigned. */
export interface HomeworkTasks<Task = unknown, Frame = Task> {
  kinds: TaskKinds<Task>;
  /** Some kinds have a wider choice of tasks, to draw from when the usual ones clash. */
  widerKinds: TaskKinds<Task>;
  factsOf(task: Task): Facts;
  /** What the figure is to draw in an assignment of this version, if not the task as it is. */
  frameOf?(task: Task, version: 1 | 2): Frame;
  titles: Record<string, string>;
  /** How many tasks an assignment may ask for, of each kind that has only a few. */
  most?: Record<string, number>;
  /** A short name for each mistake, by its id. */
  mistakes: Record<string, string>;
}

/** All that homework uses of a set. */
export interface AssignableSet<Task = unknown, Frame = Task> {
  exerciseOf(task: Task): Exercise;
  Figure: Component<TaskFigureProps<Frame>>;
  homework?: HomeworkTasks<Task, Frame>;
}

export interface PracticeSet<Task = unknown> extends AssignableSet<Task> {
  drawTasks: DrawTasks<Task>;
}

/** The exercises that a seed sets, in order, each with its task. */
export const exercisesOf = <Task>(set: PracticeSet<Task>, seed: number) =>
  set.drawTasks(seeded(seed)).map((task, index) => {
    const { question, ...rest } = set.exerciseOf(task);
    return { ...rest, task, question: { ...question, id: `question-${index + 1}` } };
  });
