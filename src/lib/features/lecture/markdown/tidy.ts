/** Rewrites the lines of a slide that Markdown would misread, or drop without a word. */
import type { Line } from './lines.ts';
import type { Problem } from './problem.ts';
import { TITLE_BLOCK } from './settings.ts';

const LAYOUT_TAG = /<\/?(?:div|center|section|figure|p|span|template|v-clicks?)(?:\s[^<>]*)?>/gi;
/** Pandoc's fenced blocks, Slidev's slots, and the pauses of remark, Pandoc and Beamer. */
const LAYOUT_MARK = /^(:{3,}[\w\s{}.#="%-]*|::[\w-]+::|--|\. \. \.|\\pause)$/;
const BLOCK_TITLE = /^:::.*\btitle="([^"]+)"/;
const PICTURE_ATTRIBUTES = /\)\{ ?(?:width|height)=[^{}]*\}/g;
/** remark's settings, at the top of a slide. */
const PROPERTY = /^(class|layout|name|template|background-image):/;
export const LAYOUT = 'This layout is left out, and what it holds is shown in order.';

const DEFINITION = /^ {0,3}\[([^\]]+)\]:\s*(.*)/;
const TABLE_RULE = /^[\s>]*[|:-][\s|:-]*$/;
const MATHS_OR_CODE = /`[^`]+`|\$\$[^$]+\$\$|\$[^\s$][^$]*(?<!\s)\$(?!\d)|\\\((?:(?!\\\().)+?\\\)/g;
const BAR = /(?<!\\)\|/g;

const isLayout = (text: string) =>
  LAYOUT_MARK.test(text.trim()) || (text.includes('<') && !text.replace(LAYOUT_TAG, '').trim());

/** Whether a line gives a link's address. A footnote or a reference to a book looks much the same. */
export function isLinkDefinition(text: string): boolean {
  const [, label = '^', address] = text.match(DEFINITION) ?? [];
  return !label.startsWith('^') && /^\S*[/#]|^\S*\.\w/.test(address);
}

const cellCountOf = (row: string) =>
  row
    .replace(/^[\s>]*\|?/, '')
    .trim()
    .replace(/(?<!\\)\|$/, '')
    .split(BAR).length;

/** A bar inside maths or code belongs to it, and does not end the cell. */
function tidyTables(lines: Line[], texts: string[], problems: Problem[]): void {
  const isRow = (at: number) => !!texts[at]?.includes('|') && !lines[at].isCode;
  for (let rule = 1; rule < texts.length; rule += 1) {
    if (!isRow(rule) || !isRow(rule - 1) || !TABLE_RULE.test(texts[rule])) continue;
    const columns = cellCountOf(texts[rule]);
    let at = rule - 1;
    for (; isRow(at); at += 1) {
      if (cellCountOf(texts[at]) <= columns) continue;
      texts[at] = texts[at].replace(MATHS_OR_CODE, (span) => span.replace(BAR, '\\|'));
      if (cellCountOf(texts[at]) <= columns) continue;
      const message = 'This row has more cells than its table has columns, so some are left out.';
      problems.push({ line: lines[at].number, message });
    }
    rule = at;
  }
}

/** Gives the Markdown of each line. */
export function tidied(lines: Line[], problems: Problem[]): string[] {
  const firstContent = lines.findIndex(({ shown }) => !PROPERTY.test(shown));
  const titleBlockEnd =
    lines[0].number === 1
      ? [...lines, undefined].findIndex((line) => !TITLE_BLOCK.test(line?.shown ?? ''))
      : 0;
  const texts = lines.map(({ shown, isCode }, at) => {
    if (isCode) return shown;
    if (at < titleBlockEnd) return `${shown.replace(TITLE_BLOCK, at === 0 ? '# ' : '')}  `;
    const [, blockTitle] = shown.match(BLOCK_TITLE) ?? [];
    if (blockTitle) return `#### ${blockTitle}`;
    if (at < firstContent || isLayout(shown)) return '';
    const plain = shown.replace(PICTURE_ATTRIBUTES, ')');
    return DEFINITION.test(plain) && !isLinkDefinition(plain) ? plain.replace('[', '&#91;') : plain;
  });
  const layout = lines.find(({ shown }, at) => shown && !texts[at]);
  if (layout) problems.push({ line: layout.number, message: LAYOUT, isRemark: true });
  tidyTables(lines, texts, problems);
  return texts;
}
