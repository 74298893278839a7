/** Undoes what copying from a page, a chat, a prompt or a notebook does to a program. */
import { withUnixLineEnds } from '../../../base/text';
import { withoutLineNumbers } from './line-numbers';
import { withoutMagics, withoutPrompts } from './prompts';
import { codeLinesOf, scan, withoutMargin } from './scan';

/** Keeps the Markdown code blocks that are marked as Python, or else the first block. */
function insideFences(lines: string[]): string[] {
  const code = codeLinesOf(lines);
  const fences = [...code.keys()].filter((index) => /^\s*```[\w+ ]*$/.test(code[index]));
  if (fences.length === 0) return lines;
  // A lone fence at the end closes a block whose start was not copied.
  if (fences.length === 1 && !lines.slice(fences[0] + 1).some((line) => line.trim()))
    return lines.slice(0, fences[0]);
  const blocks = fences
    .map((from, index) => ({ from, to: fences[index + 1] ?? Infinity }))
    .filter((_, index) => index % 2 === 0);
  const pythonBlocks = blocks.filter(({ from }) => /```\s*py/i.test(lines[from]));
  const keptBlocks = pythonBlocks.length > 0 ? pythonBlocks : blocks.slice(0, 1);
  return lines.map((line, index) =>
    keptBlocks.some(({ from, to }) => from < index && index < to) ? line : '',
  );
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
  return REPAIRS.reduce((repaired, repair) => repair(repaired), lines)
    .join('\n')
    .trimEnd();
}

/** What a program does: its text without comments, blank lines and the spaces that end lines. */
export function withoutComments(program: string): string {
  const lines = tidyProgram(program).split('\n');
  return codeLinesOf(lines)
    .map((code, index) => lines[index].slice(0, code.trimEnd().length))
    .filter(Boolean)
    .join('\n');
}
