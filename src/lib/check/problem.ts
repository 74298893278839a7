/** What the checker needs to know of a problem. A case is its text as a solution reads it. */
import type { Random } from '../base/random';

/** How cases are written for a solution to read. */
export interface InputLayout {
  /** The layout's name, for `--format` and for links. */
  format: string;
  /** A name for both this layout and the one that differs from it only in having a count. */
  either?: string;
  /** A file starts with its number of cases. Otherwise it is one case, and each takes a run. */
  isCounted: boolean;
  /** What a case is, such as "a number of cards". */
  words: string;
  write(testCase: string): string;
}

/** A usual mistake, which is a variation of the real solver. */
export interface SolverMistake {
  id: string;
  /** `title` is a few words, and `why` a sentence or two. */
  title: string;
  why: string;
  /** What its first variation prints. */
  answersTo(cases: string[]): string[];
  /** Whether one of its variations gives all of these answers. */
  fits(cases: string[], answers: string[]): boolean;
  /** Further cases, which tell this mistake from slips that give the same answers to the telling cases. */
  confirming?(): string[];
  /** The moment of the problem's scene at which it first matters, and that place in words. */
  firstAt(testCase: string, got: string): { step: string; place?: string };
}

/** Cases of one shape at every size, such as strings that are nested all the way. */
export interface Family {
  name: string;
  size: number;
  at(size: number): string;
}

export interface Problem {
  /** The first layout is the usual one. */
  layouts: InputLayout[];
  /** A few small cases whose answers tell the mistakes apart, in order of size. */
  telling: string[];
  /** All that is tried, a batch at a time: every small case in order of size, then larger ones. */
  batches(random: Random, isCounted: boolean): Iterable<string[]>;
  answersTo(cases: string[]): string[];
  /** What an answer should look like, such as "a number". */
  answerWords: string;
  isReadable(answer: string): boolean;
  isRight(answer: string, expected: string): boolean;
  familyOf(testCase: string): Family;
  /** Cases a little or a lot smaller, the boldest first. */
  smaller(testCase: string): Iterable<string>;
  /** A case as a reader would type it on a stage. */
  typed(testCase: string): string;
  /** A case as a sentence names it. */
  spoken(testCase: string): string;
  mistakes: SolverMistake[];
  /** The scene that explains a case. */
  scene: string;
}

/** A layout with its count and without. */
export const bothWays = (
  either: string,
  layout: Pick<InputLayout, 'words' | 'write'>,
): InputLayout[] => [
  { ...layout, either, format: `counted-${either}`, isCounted: true },
  { ...layout, either, format: `single-${either}`, isCounted: false },
];

/** The format that leaves the layout to be found by trying each. */
export const ANY_FORMAT = 'auto';

export const formatsOf = ({ layouts }: Problem) => [
  ...new Set(layouts.flatMap(({ format, either }) => (either ? [either, format] : [format]))),
  ANY_FORMAT,
];

export const layoutsNamed = ({ layouts }: Problem, name: string) =>
  layouts.filter(({ format, either }) => [format, either, ANY_FORMAT].includes(name));

export const fileOf = ({ isCounted, write }: InputLayout, cases: string[]) =>
  `${[...(isCounted ? [cases.length] : []), ...cases.map(write)].join('\n')}\n`;

export const layoutInWords = ({ isCounted, words }: InputLayout) =>
  isCounted ? `a count, then ${words} for each case` : `${words}, with no count`;
