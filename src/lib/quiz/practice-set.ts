/** A practice set: a seed draws tasks, and each task sets an exercise. */
import type { Component } from 'svelte';
import { seeded, type DrawTasks, type TaskKinds } from '../trace/random';
import type { FigureAnswer, Question } from './question';

export interface Exercise {
  title: string;
  points: number;
  /** What the student needs to know about the picture. */
  setting: string;
  question: Question;
  /** The scene and link keys that work it out. */
  worked: { scene: string; keys: Record<string, string> };
}

export interface TaskFigureProps<Task> {
  /** The task to draw. */
  frame: Task;
  /** The room to fill, in px. */
  width: number;
  height: number;
  answer?: FigureAnswer;
}

/** What a set needs for its questions to be assigned. */
export interface ForHomework<Task = unknown> {
  kinds: TaskKinds<Task>;
  titles: Record<string, string>;
  /** For a kind with few different tasks: how many an assignment may ask for. */
  most?: Record<string, number>;
  /** A short name for each mistake, by its id. */
  mistakes: Record<string, string>;
}

export interface PracticeSet<Task = unknown> {
  drawTasks: DrawTasks<Task>;
  exerciseOf(task: Task): Exercise;
  Figure: Component<TaskFigureProps<Task>>;
  homework?: ForHomework<Task>;
}

/** The exercises that a seed sets, in order, each with its task. */
export const exercisesOf = <Task>(set: PracticeSet<Task>, seed: number) =>
  set.drawTasks(seeded(seed)).map((task, index) => {
    const { question, ...rest } = set.exerciseOf(task);
    return { ...rest, task, question: { ...question, id: `question-${index + 1}` } };
  });
