/** The lines that have a meaning of their own in a lecture. */

/** A word processor makes three hyphens into a dash. The comments are other programs' usual breaks. */
export const isBreak = (line: string) =>
  /^(-{3,}|—-?|–-|<!-- ?(s|v|slide|end_slide) ?-->)$/.test(line.trim());

/** `Note:` is ours and reveal.js's, and `???` is remark's. */
export const NOTES_START = /^\s*(notes?\s*:\s*|\?\?\?\s*$)/i;

export function headingOf(line: string): { level: number; text: string } | undefined {
  const [start, marks] = line.match(/^ {0,3}(#{1,6})\s/) ?? [];
  if (!start) return undefined;
  const text = line.slice(start.length).trim();
  // It may end in more marks, or in Pandoc's attributes.
  return { level: marks.length, text: text.replace(/\s(#{1,6}|\{[.#][^{}]*\})$/, '').trim() };
}
