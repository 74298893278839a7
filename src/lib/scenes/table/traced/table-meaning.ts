import type { IndexPart, Run } from '../../../program';

/** What a table means, which is known of an example and not of the reader's own program. */
export interface TableMeaning {
  /** What one cell holds, worded to follow "is". */
  meaning(index: IndexPart[], inputWords: string[]): string;
  /** The first step's caption. */
  opening: string;
  /** One for each axis, with the passes first. A note is set beside a tick, as a string's letter is. */
  axes: { label: string; note?(tick: number, inputWords: string[]): string | undefined }[];
}

const MOST_INPUT_WORDS = 1000;

export const inputWordsOf = ({ input }: Run) => input.trim().split(/\s+/, MOST_INPUT_WORDS);
