/** A lecture's Markdown, cut into slides. `docs/teaching.md` describes the format. */
import { linesBySlide, type Line } from './markdown/lines.ts';
import { headingOf } from './markdown/marks.ts';
import type { Problem } from './markdown/problem.ts';
import { areSlideSettings, frontMatterOf } from './markdown/settings.ts';
import { isLinkDefinition, tidied } from './markdown/tidy.ts';

export interface StageLink {
  scene: string;
  keys: string;
  line: number;
}

export interface Slide {
  /** Its first and last line, from 1. */
  line: number;
  lastLine: number;
  /** Markdown, as `body` and `notes` are. */
  title: string;
  titleLine: number;
  /** It starts at `line`. What is not part of it is left blank, so the rest keeps its line numbers. */
  body: string;
  notes: string;
  notesLine: number;
  stage?: StageLink;
}

export interface Lecture {
  /** From the front matter. */
  title?: string;
  slides: Slide[];
  /** The lines that give links their addresses, which hold on every slide. */
  linkDefinitions: string;
  problems: Problem[];
  /** Why the text cannot be a lecture, if it cannot. It then has no slides. */
  refusal?: string;
}

export const LIMITS = { characters: 1_000_000, slides: 200 };

/** To the line's last bracket, as an input may hold brackets of its own. */
const IMAGE = /^!\[[^\]]*\]\((.*)\)$/;

/** The scene that an address names, be it short, or copied whole from a site or a single file. */
export function sceneAt(given: string): Omit<StageLink, 'line'> | undefined {
  const address = given.trim().replace(/^<(.*)>$/, '$1');
  if (address.startsWith('data:')) return undefined;
  const [path] = address.split('#', 1);
  const keys = address.slice(path.length + 1);
  const named = new URLSearchParams(keys);
  const lastFolders = path.replace(/\/$/, '').split('/').slice(-2).join('/');
  const scene = /\.html?$/.test(path)
    ? (named.get('scene') ?? named.get('page'))
    : lastFolders.match(/^[\w-]+\/[\w-]+$/)?.[0];
  return scene ? { scene: scene.toLowerCase(), keys } : undefined;
}

function slideOf(lines: Line[], problems: Problem[]): Slide {
  const texts = tidied(lines, problems);
  const first = texts.findIndex((text) => text.trim());
  const heading = first < 0 ? undefined : headingOf(texts[first]);
  if (heading) texts[first] = '';
  let stage: StageLink | undefined;
  for (const [at, { isCode, number: line }] of lines.entries()) {
    const address = !isCode && texts[at].trim().match(IMAGE)?.[1];
    const link = address && sceneAt(address);
    if (!link) continue;
    const message = 'A slide has room for one stage. Put a line of --- before this one.';
    if (stage) problems.push({ line, message });
    stage ??= { ...link, line };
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

const linesOf = (markdown: string) => markdown.replace(/^\ufeff/, '').split(/\r\n?|\n/);

const refused = (refusal: string): Lecture => ({
  slides: [],
  linkDefinitions: '',
  problems: [],
  refusal,
});

export function readLecture(markdown: string): Lecture {
  if (markdown.length > LIMITS.characters)
    return refused('This lecture is over the limit of 1,000,000 characters. Split it.');
  const sources = linesOf(markdown);
  const front = frontMatterOf(sources);
  // Each slide may have its settings before it, between breaks of their own.
  const { slides: groups, problems } = linesBySlide(sources, front, 2 * LIMITS.slides + 1);
  const hasText = ({ source }: Line) => /\S/.test(source);
  const slides = groups
    .filter((lines) => lines.some(({ shown, spoken }) => /\S/.test(shown + spoken)))
    .filter((lines) => !areSlideSettings(lines.map(({ source }) => source)))
    .map((lines) => lines.slice(lines.findIndex(hasText), lines.findLastIndex(hasText) + 1))
    .map((lines) => slideOf(lines, problems));
  const isCutShort = groups.length > 2 * LIMITS.slides + 2;
  if (slides.length > LIMITS.slides || isCutShort) {
    const line = slides[LIMITS.slides]?.line ?? groups.flat().at(-1)?.number;
    return refused(`Line ${line}: This lecture is over the limit of 200 slides. Split it.`);
  }
  const linkDefinitions = groups
    .flat()
    .filter(({ shown, isCode }) => !isCode && isLinkDefinition(shown))
    .map(({ shown }) => shown)
    .join('\n\n');
  return { title: front.title, slides, linkDefinitions, problems };
}

/** With two slides in each other's place, and all else as it was written. `one` is the earlier. */
export function withSwapped(markdown: string, one: Slide, other: Slide): string {
  const lines = linesOf(markdown);
  return [
    lines.slice(0, one.line - 1),
    lines.slice(other.line - 1, other.lastLine),
    lines.slice(one.lastLine, other.line - 1),
    lines.slice(one.line - 1, one.lastLine),
    lines.slice(other.lastLine),
  ]
    .flat()
    .join('\n');
}

export function withSlideAdded(markdown: string, slide: string): string {
  if (!markdown.trim()) return `${slide}\n`;
  const isCutAtHeadings = frontMatterOf(linesOf(markdown)).dividingLevel > 0;
  // A break would stop such a deck from being cut at its headings.
  const headed = headingOf(slide) ? slide : `# \n${slide}`;
  return `${markdown.trimEnd()}\n\n${isCutAtHeadings ? headed : `---\n\n${slide}`}\n`;
}

/** A new slide with a stage. */
export function slideFor(title: string, scene: string, keys: URLSearchParams): string {
  // Brackets are easier to read as they are, and between angles they are safe.
  const readable = String(keys).replace(/%(28|29|2C)/g, decodeURIComponent);
  return `${title.trim() ? `# ${title.trim()}\n` : ''}![](<${scene}#${readable}>)`;
}
