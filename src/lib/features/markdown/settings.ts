/** A text's front matter, and the directives that Marp, Slidev, Pandoc and reveal.js keep in a deck. */
import { isBreak, NOTES_START } from './marks.ts';

const KEY = /^(["']?)[a-z_][\w-]*\1\s*:(\s|$)/i;
/** In YAML: a blank line, a comment, a list's item, or the rest of a value. */
const CONTINUATION = /^($|[\s#]|- )/;

const SLIDE_KEYS =
  'background\\w*|class|clicks|color|footer|header|headingDivider|image|lang|layout\\w*|level|marp|math|name|paginate|size|style|theme|transition';
const SLIDE_SETTING = new RegExp(`^_?(${SLIDE_KEYS})\\s*:`);
const TOOL_COMMENT = /^(\.(slide|element)\b|prettier-ignore|markdownlint|(fit|pause)$)/;

const isYaml = (lines: string[]) =>
  lines.every((line) => (KEY.test(line) || CONTINUATION.test(line)) && !NOTES_START.test(line));

/** Whether a comment is meant for a program, and not for the speaker. */
export const isDirective = (comment: string) =>
  SLIDE_SETTING.test(comment.trim()) || TOOL_COMMENT.test(comment.trim());

/** Whether the lines between two breaks are the next slide's settings, as in Slidev. */
export const areSlideSettings = (lines: string[]) =>
  SLIDE_SETTING.test(lines[0]) && isYaml(lines) && !lines.some((line) => /^[#-]/.test(line));

export interface FrontMatter {
  /** How many lines the front matter takes, from the top. */
  length: number;
  title?: string;
  /** What stands after a key, on its line. */
  textOf(key: string): string | undefined;
  /** The items of a key's list, in brackets or on lines of their own. */
  listOf(key: string): string[];
  /** A heading of this level, or a higher one, starts a slide. */
  dividingLevel: number;
  /** The deck's own lines for ending a slide, as reveal-md allows. */
  separators: string[];
  isMarp: boolean;
}

/** Pandoc needs no breaks: it starts a slide at each of these headings. */
const PANDOC_LEVEL = 2;
/** Pandoc's older title, author and date each follow a %, on the first lines. */
export const TITLE_BLOCK = /^% +/;

const unquoted = (text: string) => text.replace(/^(["'])(.*)\1$/, '$2');

export function frontMatterOf(lines: string[]): FrontMatter {
  const hasBreakFrom = (start: number) => lines.slice(start).some(isBreak);
  const noFrontMatter = {
    length: 0,
    dividingLevel: TITLE_BLOCK.test(lines[0]) && !hasBreakFrom(0) ? PANDOC_LEVEL : 0,
    separators: [],
    isMarp: false,
    textOf: () => undefined,
    listOf: () => [],
  };
  const first = lines.findIndex((line) => line.trim());
  if (first < 0 || !isBreak(lines[first])) return noFrontMatter;
  const last = lines.findIndex((line, at) => at > first && /^(-{3,}|\.{3})\s*$/.test(line));
  const inside = lines.slice(first + 1, last);
  // A first slide may also stand between two breaks, but its sentences start with a capital.
  const hasSetting = inside.some((line) => KEY.test(line) && !/^[A-Z]/.test(line));
  if (last < 0 || !hasSetting || !isYaml(inside)) return noFrontMatter;
  function textOf(key: string): string | undefined {
    const found = inside.find((line) => line.startsWith(`${key}:`));
    return found && unquoted(found.slice(key.length + 1).trim());
  }
  function listOf(key: string): string[] {
    const below = inside.slice(inside.findIndex((line) => line.startsWith(`${key}:`)));
    const end = below.findIndex((line, at) => at > 0 && KEY.test(line));
    const text = below.slice(0, end < 0 ? undefined : end).join('\n');
    if (!text.startsWith(`${key}:`)) return [];
    return text
      .slice(key.length + 1)
      .split(/[\n,[\]]/)
      .map((item) => unquoted(item.replace(/^\s*- /, '').trim()))
      .filter(Boolean);
  }
  const isMarp = textOf('marp') === 'true';
  const isPandoc =
    !isMarp && ['author', 'format', 'output'].some((key) => textOf(key) !== undefined);
  const usualLevel = isPandoc && !hasBreakFrom(last + 1) ? PANDOC_LEVEL : 0;
  return {
    length: last + 1,
    title: textOf('title')?.replace(/^[|>][+-]?$/, '') || undefined,
    dividingLevel: Number(textOf('headingDivider')) || usualLevel,
    // In reveal-md each separator is a pattern, but most often just a line of plain text between
    // anchors.
    separators: ['separator', 'verticalSeparator']
      .map((key) => textOf(key)?.replace(/[$^?]|\\[rn]/g, '') ?? '')
      .filter(Boolean),
    isMarp,
    textOf,
    listOf,
  };
}
