import type { TextProblem } from './problem.ts';

const TABLE_RULE = /^[\s>]*[|:-][\s|:-]*$/;
const MATHS_OR_CODE = /`[^`]+`|\$\$[^$]+\$\$|\$[^\s$][^$]*(?<!\s)\$(?!\d)|\\\((?:(?!\\\().)+?\\\)/g;
const BAR = /(?<!\\)\|/g;

const cellCountOf = (row: string) =>
  row
    .replace(/^[\s>]*\|?/, '')
    .trim()
    .replace(/(?<!\\)\|$/, '')
    .split(BAR).length;

/** A bar inside maths or code belongs to it, and does not end the cell. This changes `texts`. */
export function tidyTables(
  lines: { number: number; isCode: boolean }[],
  texts: string[],
  problems: TextProblem[],
): void {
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
