/**
 * Cuts a lecture into the lines of each slide, and separates what the room sees from the speaker's
 * notes.
 */
import { Fences } from './fences.ts';
import { headingOf, isBreak, NOTES_START } from '../../markdown/marks.ts';
import type { TextProblem } from '../../markdown/problem.ts';
import { isDirective, type FrontMatter } from '../../markdown/settings.ts';

export interface LectureLine {
  /** The line's number, from 1. */
  number: number;
  source: string;
  /** The part of the line that the room sees. */
  shown: string;
  /** The part of the line that goes to the speaker's notes. */
  spoken: string;
  isCode: boolean;
}

/** A stretch of text that is not for the wall. */
interface Aside {
  /** The pattern's first group is the text that opens the aside. */
  opening: RegExp;
  closing: string;
  isNotes: boolean;
}
const ASIDES: Aside[] = [
  // Inline code is matched too, so that a comment inside it is passed over.
  { opening: /`[^`]*`|(<!--)/g, closing: '-->', isNotes: true },
  { opening: /^\s*(<aside class=["']?notes["']?>)/g, closing: '</aside>', isNotes: true },
  { opening: /^(:{3,} *(?:notes|\{\.notes\}))/g, closing: ':::', isNotes: true },
  { opening: /^\s*(<style(?: [^<>]*)?>)/g, closing: '</style>', isNotes: false },
];

const OPEN_FENCE = 'This block of code is never closed. End it with a fence like the one here.';
const MARP_NOTE =
  'This line starts the speaker’s notes here, so the rest of the slide is not shown. To show it, write **Note:** in bold.';
const HEADING_IN_NOTES =
  'This heading is in the speaker’s notes, so it is not shown. To start a slide, put a line of --- before it.';
const FRAGMENT = 'This part is shown at once. To keep it back for a click, write > [!reveal].';
const STYLES = 'These styles are left out, as a lecture has a look of its own.';

/** A heading of this level, or a higher one, looks like the title of a slide. */
const TITLE_LEVEL = 2;
/** How many lines after a `--` are searched for a title. */
const TITLE_LOOKAHEAD = 3;

const isHeadingUpTo = (level: number, text: string) =>
  (headingOf(text)?.level ?? Infinity) <= level;

function asideIn(text: string) {
  for (const aside of ASIDES)
    for (const { 0: whole, 1: opening, index } of text.matchAll(aside.opening))
      if (opening) return { aside, opening, start: index, end: index + whole.length };
  return undefined;
}

/** Groups the lines by slide. It stops early once there are more than `mostSlides`. */
export function linesBySlide(sources: string[], frontMatter: FrontMatter, mostSlides: number) {
  const fences = new Fences(sources);
  const lastClosingLines = new Map(
    ASIDES.map((aside) => [aside, sources.findLastIndex((line) => line.includes(aside.closing))]),
  );
  const slides: LectureLine[][] = [[]];
  const problems: TextProblem[] = [];
  let isInNotes = false;
  let lastCodeLine = -1;
  let openAside: { aside: Aside; isSpoken?: boolean; isClosed: boolean } | undefined;

  function startSlide() {
    if (slides.at(-1)?.some(({ source }) => source.trim())) slides.push([]);
    else slides[slides.length - 1] = [];
    isInNotes = false;
  }

  const remark = ({ number }: LectureLine, message: string) =>
    problems.push({ line: number, message, isRemark: true });

  /** Two hyphens are a pause in remark, and a break in reveal.js, where a title usually follows. */
  function endsSlide(at: number): boolean {
    const text = sources[at].trim();
    if (isBreak(text) || frontMatter.separators.includes(text)) return true;
    if (text !== '--') return false;
    const next = sources.slice(at + 1, at + 1 + TITLE_LOOKAHEAD).find((line) => line.trim()) ?? '';
    return isHeadingUpTo(TITLE_LEVEL, next);
  }

  /** Moves whatever is inside an aside from `shown` to `spoken`. */
  function separateAsides(line: LectureLine) {
    let rest = line.source;
    line.shown = '';
    while (rest) {
      if (!openAside) {
        const found = asideIn(rest);
        line.shown += rest.slice(0, found?.start);
        if (!found) return;
        const { aside, opening, end } = found;
        rest = rest.slice(end);
        const closesLater = (lastClosingLines.get(aside) ?? -1) >= line.number;
        openAside = { aside, isClosed: closesLater || rest.includes(aside.closing) };
        const message = `This ${opening} is never closed. End it with ${aside.closing}.`;
        if (!openAside.isClosed) problems.push({ line: line.number, message });
        if (!aside.isNotes) remark(line, STYLES);
      }
      const end = rest.indexOf(openAside.aside.closing);
      const inside = (end < 0 ? rest : rest.slice(0, end)).trim();
      if (inside) openAside.isSpoken ??= openAside.aside.isNotes && !isDirective(inside);
      if (/^\.element\b.*\bfragment\b/.test(inside)) remark(line, FRAGMENT);
      if (openAside.isSpoken) line.spoken += line.spoken ? ` ${inside}` : inside;
      if (end < 0) return;
      rest = rest.slice(end + openAside.aside.closing.length);
      openAside = undefined;
    }
  }

  for (
    let at = frontMatter.length;
    at < sources.length && slides.length <= mostSlides + 1;
    at += 1
  ) {
    const source = sources[at];
    const block = !openAside && at > lastCodeLine ? fences.blockAt(at) : undefined;
    if (block) lastCodeLine = block.last;
    if (block && !block.isClosed) problems.push({ line: at + 1, message: OPEN_FENCE });
    const isCode = at <= lastCodeLine;
    if (!isCode && !openAside?.isClosed && endsSlide(at)) {
      openAside = undefined;
      startSlide();
      continue;
    }
    const line = { number: at + 1, source, shown: source, spoken: '', isCode };
    if (!isCode) separateAsides(line);
    if (!isCode && isHeadingUpTo(frontMatter.dividingLevel, line.shown)) startSlide();
    if (!isCode && !isInNotes && NOTES_START.test(line.shown)) {
      isInNotes = true;
      if (frontMatter.isMarp) remark(line, MARP_NOTE);
      line.shown = line.shown.replace(NOTES_START, '');
    }
    if (isInNotes) {
      if (!isCode && isHeadingUpTo(TITLE_LEVEL, line.shown)) remark(line, HEADING_IN_NOTES);
      line.spoken = line.shown + line.spoken;
      line.shown = '';
    }
    slides[slides.length - 1].push(line);
  }
  return { slides, problems };
}
