/** What the checker needs to know of a problem. A case is its text as a solution reads it. */
import type { Random } from '../base/random';

/** How cases are written for a solution to read. */
export interface Layout {
  /** Its own name, for `--format` and for links. */
  format: string;
  /** A name that it shares with the layout which differs only in the count. */
  either?: string;
  /** A file starts with its number of cases. Otherwise it is one case, and each takes a run. */
  isCounted: boolean;
  /** What a case is, such as "a number of cards". */
  words: string;
  write(one: string): string;
}

/** A usual mistake, which is a variation of the real solver. */
export interface Mistake {
  id: string;
  /** A few words, and then a sentence or two. */
  title: string;
  why: string;
  /** What its first variation prints. */
  answersTo(cases: string[]): string[];
  /** Whether one of its variations gives all of these answers. */
  fits(cases: string[], answers: string[]): boolean;
  /** Further cases, on which it differs from slips that give the same answers to the telling ones. */
  confirming?(): string[];
  /** The moment of the problem's scene at which it first matters, and that place in words. */
  firstAt(one: string, got: string): { step: string; place?: string };
}

/** Cases of one shape at every size, such as strings that are nested all the way. */
export interface Family {
  name: string;
  size: number;
  at(size: number): string;
}

export interface Problem {
  /** The first is the usual one. */
  layouts: Layout[];
  /** A few small cases whose answers tell the mistakes apart, in order of size. */
  telling: string[];
  /** All that is tried, a batch at a time: every small case in order of size, then larger ones. */
  batches(random: Random, isCounted: boolean): Iterable<string[]>;
  answersTo(cases: string[]): string[];
  /** What an answer should look like, such as "a number". */
  answerWords: string;
  isReadable(answer: string): boolean;
  isRight(answer: string, expected: string): boolean;
  familyOf(one: string): Family;
  /** Cases a little or a lot smaller, the boldest first. */
  smaller(one: string): Iterable<string>;
  /** As one would type it on a stage, and in a sentence. */
  typed(one: string): string;
  spoken(one: string): string;
  mistakes: Mistake[];
  /** The scene that explains a case. */
  scene: string;
}

/** A layout with its count and without. */
export const bothWays = (either: string, layout: Pick<Layout, 'words' | 'write'>): Layout[] => [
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

export const fileOf = ({ isCounted, write }: Layout, cases: string[]) =>
  `${[...(isCounted ? [cases.length] : []), ...cases.map(write)].join('\n')}\n`;

export const layoutInWords = ({ isCounted, words }: Layout) =>
  isCounted ? `a count, then ${words} for each case` : `${words}, with no count`;
