import type { IndexPart } from '../../../program';

/** What a table means, which is known of an example and not of the reader's own program. */
export interface TableMeaning {
  /** What one cell holds, to follow "is". `words` are those of the input. */
  meaning(index: IndexPart[], words: string[]): string;
  /** For the first step. */
  opening: string;
  /** By axis, with the passes first. A note is set beside a tick, as a string's letter is. */
  axes: { label: string; note?(tick: number, words: string[]): string | undefined }[];
}
