/** Something that is wrong with a text, at one of its lines. */
export interface TextProblem {
  /** The line's number, from 1. */
  line: number;
  message: string;
  /** Nothing is missing, but it may not look or work as its author meant. */
  isRemark?: boolean;
}

/** In the order of their lines, and each once. */
export const byLine = (problems: TextProblem[]) =>
  [...new Map(problems.map((one) => [`${one.line} ${one.message}`, one])).values()].sort(
    (first, second) => first.line - second.line,
  );
