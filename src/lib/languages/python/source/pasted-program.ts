/** Undoes what copying from a page, a chat, a prompt or a notebook does to a program. */
import { withUnixLineEnds } from '../../../base/text';
import { withoutLineNumbers } from './line-numbers';
import { withoutMagics, withoutPrompts } from './prompts';
import { codeLinesOf, scan, withoutMargin } from './scan';

/** Of Markdown, keeps the blocks that are marked as Python, or else the first. */
function insideFences(lines: string[]): string[] {
  const fences = codeLinesOf(lines).flatMap((line, at) => (/^\s*```[\w+ ]*$/.test(line) ? at : []));
  if (fences.length === 0) return lines;
  // A lone fence at the end closes a block whose start was not copied.
  if (fences.length === 1 && !lines.slice(fences[0] + 1).some((line) => line.trim()))
    return lines.slice(0, fences[0]);
  const blocks = fences.flatMap((from, at) =>
    at % 2 === 0 ? { from, to: fences[at + 1] ?? Infinity } : [],
  );
  const marked = blocks.filter(({ from }) => /```\s*py/i.test(lines[from]));
  const kept = marked.length > 0 ? marked : blocks.slice(0, 1);
  return lines.map((line, at) => (kept.some(({ from, to }) => from < at && at < to) ? line : ''));
}

const withPlainTypography = (lines: string[]) => scan(lines.join('\n')).text.split('\n');

const REPAIRS = [
  insideFences,
  withPlainTypography,
  withoutLineNumbers,
  withoutPrompts,
  withoutMargin,
  withoutMagics,
];

/** Every line keeps its number, and a valid program stays as it is. */
export function tidyProgram(text: string): string {
  const lines = withUnixLineEnds(text).split('\n');
  return REPAIRS.reduce((mended, repair) => repair(mended), lines)
    .join('\n')
    .trimEnd();
}

/** What a program does: its text without comments, blank lines and the spaces that end lines. */
export function withoutComments(program: string): string {
  const lines = tidyProgram(program).split('\n');
  return codeLinesOf(lines)
    .map((code, at) => lines[at].slice(0, code.trimEnd().length))
    .filter(Boolean)
    .join('\n');
}
