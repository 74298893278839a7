/** Undoes what copying from a page, a chat, a prompt or a notebook does to a program. */
import { withUnixLineEnds } from '../../../base/text';
import { insideFences } from '../../pasted/fences';
import { withoutLineNumbers } from './line-numbers';
import { withoutMagics, withoutPrompts } from './prompts';
import { codeLinesOf, scan, withoutMargin } from './scan';

const withoutProse = (lines: string[]) => insideFences(lines, codeLinesOf(lines), /```\s*py/i);

const withPlainTypography = (lines: string[]) => scan(lines.join('\n')).text.split('\n');

const REPAIRS = [
  withoutProse,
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
