/** What is said of any table, whether it was stated or traced. */

/** What tells a reader about the next cell: what it means, the line that writes it, or its indices. */
type CellDetail = { meaning: string } | { line: number } | { indices: string };

export function nextCellInWords(name: string, detail: CellDetail): string {
  if ('meaning' in detail) return `Next is ${name}: ${detail.meaning}.`;
  if ('line' in detail) return `Next is ${name}, which line ${detail.line} writes.`;
  return `Next is ${name}, where ${detail.indices}.`;
}

export const cellValueInWords = (name: string, value: string) => `So ${name} is ${value}.`;

/** Follows a sentence that names the answer's cell. */
export const PATH_IN_WORDS = 'The arrows lead to it through the cells that each value came from.';

/** What a room is asked while a step is kept back. */
export const CUES = {
  nextCell: 'Which cell comes next?',
  nextRead: (name: string) => `What does ${name} read next?`,
  nextCandidate: (name: string) => `Which candidate for ${name} comes next?`,
  value: (name: string) => `What does ${name} become?`,
};
