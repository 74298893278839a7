/** A lecture's Markdown, cut into slides. `docs/teaching.md` describes the format. */
import { IMAGE_LINE, sceneAt, type SceneAddress } from '../markdown/scene-address.ts';
import { linesOf, MOST_CHARACTERS } from '../markdown/source.ts';
import { linesBySlide, type LectureLine } from './slides-text/lines.ts';
import { headingOf } from '../markdown/marks.ts';
import type { TextProblem } from '../markdown/problem.ts';
import { areSlideSettings, frontMatterOf } from '../markdown/settings.ts';
import { isLinkDefinition, tidyLines } from './slides-text/tidy.ts';

export interface StageLink extends SceneAddress {
  line: number;
  /** In an editorial: the keys of the slide's phrases, which the clicker goes through. */
  clicks?: string[];
}

export interface Slide {
  /** The numbers of the slide's first and last line, from 1. */
  line: number;
  lastLine: number;
  /** The title is Markdown, as `body` and `notes` are. */
  title: string;
  titleLine: number;
  /**
   * The body starts at `line`. Lines that are not part of it are left blank, so the rest keep their
   * numbers.
   */
  body: string;
  notes: string;
  notesLine: number;
  stage?: StageLink;
}

export interface Lecture {
  /** The title in the front matter, if there is one. */
  title?: string;
  slides: Slide[];
  /** The lines that give links their addresses, which hold on every slide. */
  linkDefinitions: string;
  problems: TextProblem[];
  /** Why the text cannot be a lecture, if it cannot. It then has no slides. */
  refusal?: string;
}

export const LECTURE_LIMITS = { characters: MOST_CHARACTERS, slides: 200 };

function slideOf(lines: LectureLine[], problems: TextProblem[]): Slide {
  const texts = tidyLines(lines, problems);
  const first = texts.findIndex((text) => text.trim());
  const heading = first < 0 ? undefined : headingOf(texts[first]);
  if (heading) texts[first] = '';
  let stage: StageLink | undefined;
  for (const [at, { isCode, number: line }] of lines.entries()) {
    const address = !isCode && texts[at].trim().match(IMAGE_LINE)?.[1];
    const link = address && sceneAt(address);
    if (!link) continue;
    const message = 'A slide has room for one stage. Put a line of --- before this one.';
    if (stage) problems.push({ line, message });
    else stage = { ...link, line };
    texts[at] = '';
  }
  const line = lines[0].number;
  return {
    line,
    lastLine: line + lines.length - 1,
    title: heading?.text ?? '',
    titleLine: line + Math.max(0, first),
    body: texts.join('\n'),
    notes: lines
      .map(({ spoken }) => spoken)
      .join('\n')
      .trim(),
    notesLine: lines.find(({ spoken }) => spoken.trim())?.number ?? line,
    stage,
  };
}

const refused = (refusal: string): Lecture => ({
  slides: [],
  linkDefinitions: '',
  problems: [],
  refusal,
});

export function readLecture(markdown: string): Lecture {
  if (markdown.length > LECTURE_LIMITS.characters)
    return refused('This lecture is over the limit of 1,000,000 characters. Split it.');
  const sources = linesOf(markdown);
  const frontMatter = frontMatterOf(sources);
  // Each slide may have its settings before it, between breaks of their own.
  const mostGroups = 2 * LECTURE_LIMITS.slides + 1;
  const { slides: groups, problems } = linesBySlide(sources, frontMatter, mostGroups);
  const hasText = ({ source }: LectureLine) => /\S/.test(source);
  const slides = groups
    .filter((lines) => lines.some(({ shown, spoken }) => /\S/.test(shown + spoken)))
    .filter((lines) => !areSlideSettings(lines.map(({ source }) => source)))
    .map((lines) => lines.slice(lines.findIndex(hasText), lines.findLastIndex(hasText) + 1))
    .map((lines) => slideOf(lines, problems));
  const isCutShort = groups.length > mostGroups + 1;
  if (slides.length > LECTURE_LIMITS.slides || isCutShort) {
    const line = slides[LECTURE_LIMITS.slides]?.line ?? groups.flat().at(-1)?.number;
    return refused(`Line ${line}: This lecture is over the limit of 200 slides. Split it.`);
  }
  const linkDefinitions = groups
    .flat()
    .filter(({ shown, isCode }) => !isCode && isLinkDefinition(shown))
    .map(({ shown }) => shown)
    .join('\n\n');
  return { title: frontMatter.title, slides, linkDefinitions, problems };
}

/** The Markdown with two slides swapped, and all else as it was written. */
export function withSwapped(markdown: string, earlier: Slide, later: Slide): string {
  const lines = linesOf(markdown);
  return [
    lines.slice(0, earlier.line - 1),
    lines.slice(later.line - 1, later.lastLine),
    lines.slice(earlier.lastLine, later.line - 1),
    lines.slice(earlier.line - 1, earlier.lastLine),
    lines.slice(later.lastLine),
  ]
    .flat()
    .join('\n');
}

export function withSlideAdded(markdown: string, slide: string): string {
  if (!markdown.trim()) return `${slide}\n`;
  const isCutAtHeadings = frontMatterOf(linesOf(markdown)).dividingLevel > 0;
  // Such a deck gets a heading, which may be empty, as a break would stop it from being cut at
  // headings.
  const withHeading = headingOf(slide) ? slide : `# \n${slide}`;
  return `${markdown.trimEnd()}\n\n${isCutAtHeadings ? withHeading : `---\n\n${slide}`}\n`;
}

/** A new slide with a stage. */
export function slideFor(title: string, scene: string, keys: URLSearchParams): string {
  // Brackets and commas are easier to read unescaped, and are safe between < and >.
  const readable = String(keys).replace(/%(28|29|2C)/g, decodeURIComponent);
  return `${title.trim() ? `# ${title.trim()}\n` : ''}![](<${scene}#${readable}>)`;
}
