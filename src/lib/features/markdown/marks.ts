/** The lines that have a meaning of their own in a lecture. */

/**
 * Whether a line ends a slide. Dashes count, as a word processor makes one of three hyphens, and so
 * do the comments that other programs use as breaks.
 */
export const isBreak = (line: string) =>
  /^(-{3,}|—-?|–-|<!-- ?(s|v|slide|end_slide) ?-->)$/.test(line.trim());

/** `Note:` is ours and reveal.js's, and `???` is remark's. */
export const NOTES_START = /^\s*(notes?\s*:\s*|\?\?\?\s*$)/i;

export function headingOf(line: string): { level: number; text: string } | undefined {
  const [start, marks] = line.match(/^ {0,3}(#{1,6})\s/) ?? [];
  if (!start) return undefined;
  const text = line.slice(start.length).trim();
  // A heading may end in more # marks, or in Pandoc's attributes, which are dropped.
  return { level: marks.length, text: text.replace(/\s(#{1,6}|\{[.#][^{}]*\})$/, '').trim() };
}
