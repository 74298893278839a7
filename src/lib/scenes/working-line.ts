import type { WorkingLine } from '../stage/scene';

/** A line of working that is one piece of text, with no colours. */
export const plainLine = (text: string, isQuiet = false): WorkingLine => ({
  pieces: [{ text }],
  isQuiet,
});
