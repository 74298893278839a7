/** Where each block of code ends, even if its author left it open. */
import { headingOf, isBreak, NOTES_START } from '../../markdown/marks.ts';

interface Fence {
  /** The fence's backticks or tildes. */
  marks: string;
  /** What follows the marks, such as a language. */
  label: string;
  /** What precedes the marks: spaces, and the markers of lists and quotations. */
  prefix: string;
}

function fenceOf(line: string): Fence | undefined {
  const [start, prefix, marks] =
    line.match(/^((?:[\s>]|[-*+]\s|\d{1,9}[.)]\s){0,80})(`{3,}|~{3,})/) ?? [];
  if (!start) return undefined;
  const label = line.slice(start.length).trim();
  const isInlineCode = marks[0] === '`' && label.includes('`');
  return isInlineCode ? undefined : { marks, label, prefix };
}

/** Markdown lets a closing fence be indented by this much more than the opening one. */
const MOST_EXTRA_INDENT = 3;

const canClose = (fence: Fence, opening: Fence) =>
  fence.marks.startsWith(opening.marks) &&
  fence.prefix.length <= opening.prefix.length + MOST_EXTRA_INDENT;

export class Fences {
  readonly #fences: (Fence | undefined)[];
  /**
   * For each line with a fence: whether there is an even number of fences with its marks, from it
   * to the end.
   */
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

  /**
   * The block of code that opens at a line, if one does. A block that is left open ends where its
   * slide's notes start, or its slide ends.
   */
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

  /**
   * The line that closes a block. A fence on a later slide does not count, though by Markdown's
   * rules it would, as the block would then show the notes in between.
   */
  #closingOf(opening: Fence, first: number): number | undefined {
    let hasCrossedBreak = false;
    let looksLikeSlides = false;
    for (let at = first + 1; at < this.lines.length; at += 1) {
      const line = this.lines[at];
      const fence = this.#fences[at];
      hasCrossedBreak ||= isBreak(line);
      looksLikeSlides ||= hasCrossedBreak && (NOTES_START.test(line) || !!headingOf(line));
      if (!fence || !canClose(fence, opening)) continue;
      if (fence.label && hasCrossedBreak) return undefined;
      if (fence.label || /[^\s>]/.test(fence.prefix)) continue;
      const takesLaterFence =
        looksLikeSlides && fence.marks === opening.marks && !this.#isPaired[first];
      return takesLaterFence ? undefined : at;
    }
    return undefined;
  }
}
