export interface LectureProblem {
  /** The line's number, from 1. */
  line: number;
  message: string;
  /**
   * Whether this is only a remark: nothing is missing from the slide, but it may not look as its
   * author meant.
   */
  isRemark?: boolean;
}

export const byLine = (problems: LectureProblem[]) =>
  problems.toSorted((first, second) => first.line - second.line);
