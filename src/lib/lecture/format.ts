/** A lecture's Markdown, cut into slides. `docs/teaching.md` describes the format. */

export interface Problem {
  /** From 1. */
  line: number;
  message: string;
}

export interface StageLink {
  scene: string;
  keys: string;
  line: number;
}

export interface Slide {
  /** Its whole text, and the line that this starts on. */
  source: string;
  line: number;
  title: string;
  /** Markdown. The lines of the title and the stage are left blank, so the rest keep their numbers. */
  body: string;
  notes: string;
  notesLine: number;
  stage?: StageLink;
  problems: Problem[];
}

export const LIMITS = { characters: 1_000_000, slides: 200 };

const FENCE = /^ {0,3}(`{3,}|~{3,})/;
/** A word processor makes three hyphens into a dash. */
const BREAK = /^\s*(-{3,}|—-?|–-)\s*$/;
const NOTE = /^\s*notes?\s*:\s*/i;
const HEADING = /^ {0,3}#{1,6}\s+(.*)$/;
/** To the line's last bracket, as an input may hold brackets of its own. */
const IMAGE = /^\s*!\[[^\]]*\]\(\s*(.*)\)\s*$/;

/** The scene that an address names, be it short, or copied whole from a site or a single file. */
function stageAt(given: string): Omit<StageLink, 'line'> | undefined {
  const [, path, keys = ''] =
    given
      .trim()
      .replace(/^<(.*)>$/, '$1')
      .match(/^([^#]*)(?:#(.*))?$/) ?? [];
  const named = path.match(/\.html?$/) && new URLSearchParams(keys);
  const scene = named
    ? (named.get('scene') ?? named.get('page'))
    : path.match(/([\w-]+\/[\w-]+)\/?$/)?.[1];
  return scene && !path.startsWith('data:') ? { scene: scene.toLowerCase(), keys } : undefined;
}

interface Line {
  text: string;
  number: number;
  isCode: boolean;
}

function slideOf(lines: Line[]): Slide {
  const cut = lines.findIndex(({ text, isCode }) => !isCode && NOTE.test(text));
  const [shown, spoken] = cut < 0 ? [lines, []] : [lines.slice(0, cut), lines.slice(cut)];
  const textOf = (some: Line[]) => some.map(({ text }) => text).join('\n');
  const heading = shown.slice(0, 1).find(({ text }) => HEADING.test(text));
  const stages = shown.flatMap((line) => {
    const address = !line.isCode && line.text.match(IMAGE)?.[1];
    const stage = address && stageAt(address);
    return stage ? { ...stage, line: line.number } : [];
  });
  const isTaken = (line: Line) =>
    line === heading || stages.some((stage) => stage.line === line.number);
  return {
    source: textOf(lines),
    line: lines[0].number,
    title: heading?.text.match(HEADING)?.[1].trim() ?? '',
    body: shown.map((line) => (isTaken(line) ? '' : line.text)).join('\n'),
    notes: textOf(spoken).replace(NOTE, ''),
    notesLine: spoken[0]?.number ?? 0,
    stage: stages[0],
    problems: stages.slice(1).map(({ line }) => ({
      line,
      message: 'A slide has room for one stage. Put a line of --- before this one.',
    })),
  };
}

export function slidesOf(markdown: string): Slide[] {
  const groups: Line[][] = [[]];
  let fence = '';
  for (const [at, text] of markdown
    .replace(/^\ufeff/, '')
    .split(/\r\n?|\n/)
    .entries()) {
    const mark = text.match(FENCE)?.[1];
    const isCode = !!(fence || mark);
    if (mark) fence = !fence ? mark : mark.startsWith(fence) ? '' : fence;
    if (!isCode && BREAK.test(text)) groups.push([]);
    else groups[groups.length - 1].push({ text, number: at + 1, isCode });
  }
  const hasText = ({ text }: Line) => /\S/.test(text);
  return groups
    .filter((lines) => lines.some(hasText))
    .map((lines) =>
      slideOf(lines.slice(lines.findIndex(hasText), lines.findLastIndex(hasText) + 1)),
    );
}

export const joinSlides = (sources: string[]) => `${sources.join('\n\n---\n\n')}\n`;

/** Why a text cannot be a lecture, if it cannot. */
export function refusalOf(markdown: string): string | undefined {
  if (markdown.length > LIMITS.characters)
    return 'This lecture is over the limit of 1,000,000 characters. Split it.';
  const slides = slidesOf(markdown);
  return slides.length > LIMITS.slides
    ? `Line ${slides[LIMITS.slides].line}: This lecture is over the limit of 200 slides. Split it.`
    : undefined;
}

/** A new slide with a stage. */
export function slideFor(title: string, scene: string, keys: URLSearchParams): string {
  // Brackets are easier to read as they are, and between angles they are safe.
  const readable = String(keys).replace(/%(28|29|2C)/g, decodeURIComponent);
  return `${title.trim() ? `# ${title.trim()}\n` : ''}![](<${scene}#${readable}>)`;
}
