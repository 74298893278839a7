/** Undoes what copying from a page or a chat does to a program. */
import { plain, withUnixLineEnds } from '../../../base/text';
import { insideFences } from '../../pasted/fences';
import { hasGutter, hasNumberLines, isNumberLine, LINE_NUMBER } from '../../pasted/numbering';
import { codeIn, TOKEN } from './scan';

function withoutLineNumbers(lines: string[]): string[] {
  if (hasGutter(lines)) return lines.map((line) => line.replace(LINE_NUMBER, ''));
  return hasNumberLines(lines) ? lines.map((line) => (isNumberLine(line) ? '' : line)) : lines;
}

/** Every line keeps its number, and a valid program stays as it is. */
export function tidyProgram(text: string): string {
  const source = withUnixLineEnds(text);
  const lines = insideFences(source.split('\n'), codeIn(source).split('\n'), /```\s*c(pp|\+|\b)/i);
  return withoutLineNumbers(lines)
    .join('\n')
    .replace(TOKEN, (token, comment, literal) => (comment || literal ? token : plain(token)))
    .trimEnd();
}

export const withoutComments = (program: string) =>
  tidyProgram(program)
    .replace(TOKEN, (token, comment) => (comment ? '' : token))
    .replace(/\s*\n/g, '\n')
    .trim();
