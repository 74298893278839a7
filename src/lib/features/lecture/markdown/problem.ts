export interface Problem {
  /** From 1. */
  line: number;
  message: string;
  /** Nothing is missing from the slide, but it may not look as its author meant. */
  isRemark?: boolean;
}

export const byLine = (problems: Problem[]) =>
  problems.toSorted((one, other) => one.line - other.line);
