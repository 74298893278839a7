/** Rewrites the lines of a slide that Markdown would misread, or silently drop. */
import { LAYOUT_REMARK } from '../../markdown/tags.ts';
import { tidyTables } from '../../markdown/tables.ts';
import type { LectureLine } from './lines.ts';
import type { TextProblem } from '../../markdown/problem.ts';
import { TITLE_BLOCK } from '../../markdown/settings.ts';

const LAYOUT_TAG = /<\/?(?:div|center|section|figure|p|span|template|v-clicks?)(?:\s[^<>]*)?>/gi;
/** Pandoc's fenced blocks, Slidev's slots, and the pauses of remark, Pandoc and Beamer. */
const LAYOUT_MARK = /^(:{3,}[\w\s{}.#="%-]*|::[\w-]+::|--|\. \. \.|\\pause)$/;
const BLOCK_TITLE = /^:::.*\btitle="([^"]+)"/;
const PICTURE_ATTRIBUTES = /\)\{ ?(?:width|height)=[^{}]*\}/g;
/** remark's settings, at the top of a slide. */
const REMARK_PROPERTY = /^(class|layout|name|template|background-image):/;

const LINK_DEFINITION = /^ {0,3}\[([^\]]+)\]:\s*(.*)/;

const isLayout = (text: string) =>
  LAYOUT_MARK.test(text.trim()) || (text.includes('<') && !text.replace(LAYOUT_TAG, '').trim());

/** Whether a line gives a link's address. A footnote or a reference to a book looks much the same. */
export function isLinkDefinition(text: string): boolean {
  const [, label = '^', address] = text.match(LINK_DEFINITION) ?? [];
  return !label.startsWith('^') && /^\S*[/#]|^\S*\.\w/.test(address);
}

/** How many lines at the top of the lecture are Pandoc's title block. */
function titleBlockLength(lines: LectureLine[]): number {
  if (lines[0].number !== 1) return 0;
  const end = lines.findIndex(({ shown }) => !TITLE_BLOCK.test(shown));
  return end < 0 ? lines.length : end;
}

/** Returns the Markdown to render for each line, and adds to `problems`. */
export function tidyLines(lines: LectureLine[], problems: TextProblem[]): string[] {
  const firstContent = lines.findIndex(({ shown }) => !REMARK_PROPERTY.test(shown));
  const titleBlockEnd = titleBlockLength(lines);
  const texts = lines.map(({ shown, isCode }, at) => {
    if (isCode) return shown;
    if (at < titleBlockEnd) return `${shown.replace(TITLE_BLOCK, at === 0 ? '# ' : '')}  `;
    const [, blockTitle] = shown.match(BLOCK_TITLE) ?? [];
    if (blockTitle) return `#### ${blockTitle}`;
    if (at < firstContent || isLayout(shown)) return '';
    const plain = shown.replace(PICTURE_ATTRIBUTES, ')');
    // Markdown would take a footnote for a link's definition and drop it, so its bracket is escaped.
    return LINK_DEFINITION.test(plain) && !isLinkDefinition(plain)
      ? plain.replace('[', '&#91;')
      : plain;
  });
  const firstDropped = lines.find(({ shown }, at) => shown && !texts[at]);
  if (firstDropped)
    problems.push({ line: firstDropped.number, message: LAYOUT_REMARK, isRemark: true });
  tidyTables(lines, texts, problems);
  return texts;
}
