import { onOneLine } from '../../../base/text';
import type { LabTrace, ProgramFrame } from '../../../program';
import type { Exercise, Facts } from '../../../quiz/practice-set';
import type { Program } from '../../../trace/program-run';

export type TaskFrame =
  { program: Program; input: string } | { trace: LabTrace; asked: ProgramFrame };

/** One question on one input. */
export interface Task {
  /** It is unique within a pool. */
  id: string;
  exercise: Exercise;
  frame: TaskFrame;
  facts(): Facts;
}

export const inputInWords = (input: string) => `The input is “${onOneLine(input.trim())}”.`;
