/** Something that is wrong with a text, at one of its lines. */
export interface TextProblem {
  /** The line's number, from 1. */
  line: number;
  message: string;
  /** Nothing is missing, but it may not look or work as its author meant. */
  isRemark?: boolean;
}

export const byLine = (problems: TextProblem[]) =>
  problems.toSorted((first, second) => first.line - second.line);
