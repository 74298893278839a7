/** Where each block of code ends, even if its author left it open. */
import { headingOf, isBreak, NOTES_START } from './marks.ts';

interface Fence {
  /** Its backticks or tildes. */
  marks: string;
  /** What follows them, such as a language. */
  label: string;
  /** What precedes them: spaces, and the marks of lists and quotations. */
  lead: string;
}

function fenceOf(line: string): Fence | undefined {
  const [start, lead, marks] =
    line.match(/^((?:[\s>]|[-*+]\s|\d{1,9}[.)]\s){0,80})(`{3,}|~{3,})/) ?? [];
  if (!start) return undefined;
  const label = line.slice(start.length).trim();
  const isInlineCode = marks[0] === '`' && label.includes('`');
  return isInlineCode ? undefined : { marks, label, lead };
}

const isAsStrong = (fence: Fence, opening: Fence) =>
  fence.marks.startsWith(opening.marks) && fence.lead.length <= opening.lead.length + 3;

export class Fences {
  readonly #fences: (Fence | undefined)[];
  /** By line: whether the fences like the one there, from it to the end, can all be paired. */
  readonly #isPaired: boolean[] = [];

  constructor(private readonly lines: string[]) {
    this.#fences = lines.map(fenceOf);
    const counts = new Map<string, number>();
    for (const [at, fence] of [...this.#fences.entries()].reverse()) {
      if (!fence) continue;
      const count = (counts.get(fence.marks) ?? 0) + 1;
      counts.set(fence.marks, count);
      this.#isPaired[at] = count % 2 === 0;
    }
  }

  /** The block that opens at a line, if one does. One left open ends before its slide's notes or end. */
  blockAt(first: number): { last: number; isClosed: boolean } | undefined {
    const opening = this.#fences[first];
    if (!opening) return undefined;
    const closing = this.#closingOf(opening, first);
    if (closing !== undefined) return { last: closing, isClosed: true };
    const endsCode = (line: string) => isBreak(line) || NOTES_START.test(line);
    let last = first;
    while (last + 1 < this.lines.length && !endsCode(this.lines[last + 1])) last += 1;
    return { last, isClosed: false };
  }

  /** A fence on a later slide would close it by Markdown's rules, and take that slide's notes with it. */
  #closingOf(opening: Fence, first: number): number | undefined {
    let hasCrossedBreak = false;
    let looksLikeSlides = false;
    for (let at = first + 1; at < this.lines.length; at += 1) {
      const line = this.lines[at];
      const fence = this.#fences[at];
      hasCrossedBreak ||= isBreak(line);
      looksLikeSlides ||= hasCrossedBreak && (NOTES_START.test(line) || !!headingOf(line));
      if (!fence || !isAsStrong(fence, opening)) continue;
      if (fence.label && hasCrossedBreak) return undefined;
      if (fence.label || /[^\s>]/.test(fence.lead)) continue;
      const takesLaterFence =
        looksLikeSlides && fence.marks === opening.marks && !this.#isPaired[first];
      return takesLaterFence ? undefined : at;
    }
    return undefined;
  }
}
