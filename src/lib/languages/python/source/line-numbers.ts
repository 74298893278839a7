/** Takes off the line numbers that come along from a web page, a PDF or `cat -n`. */
import { hasGutter, hasNumberLines, isNumberLine, LINE_NUMBER } from '../../pasted/numbering';
import { withoutMargin } from './scan';

/** A word or a prompt, which cannot follow a number in valid Python. */
const FIRST_WORD =
  /^\s*(?!(?:if|and|or|in|is|not|[jJ]|[eE_]\d+|[xob][\da-fA-F]+|real)\b)([a-zA-Z_]|>>>)/;

const indentsOf = (lines: string[]) =>
  lines.filter((line) => line.trim()).map((line) => line.search(/\S/));

function withoutGutter(lines: string[]): string[] | undefined {
  if (!hasGutter(lines)) return undefined;
  // `1 | a` and `2 | b` are valid Python, but a program does more than that.
  const withoutNumbers = lines.map((line) => line.replace(LINE_NUMBER, ''));
  if (!withoutNumbers.some((line) => FIRST_WORD.test(line) && /[=(:\s]/.test(line.trim())))
    return undefined;
  // The code may keep its column as the numbers grow wider, or move along with them.
  const ifCodeShifts = withoutMargin(withoutNumbers);
  const ifCodeAligned = withoutMargin(
    lines.map((line) => line.replace(LINE_NUMBER, (number) => ' '.repeat(number.length))),
  );
  const unevenness = (candidate: string[]) =>
    indentsOf(candidate)[0] > 0 ? Infinity : new Set(indentsOf(candidate)).size;
  return unevenness(ifCodeAligned) < unevenness(ifCodeShifts) ? ifCodeAligned : ifCodeShifts;
}

function withoutNumberLines(lines: string[]): string[] | undefined {
  const nonBlankLines = lines.filter((line) => line.trim());
  // Without an indented line they are valid Python, and do no harm.
  const breaksBlock = nonBlankLines.some(
    (line, index) => /^\s/.test(line) && /^\d/.test(nonBlankLines[index - 1]),
  );
  if (!hasNumberLines(lines) || !breaksBlock) return undefined;
  return lines.map((line) => (isNumberLine(line) ? '' : line));
}

export const withoutLineNumbers = (lines: string[]) =>
  withoutGutter(lines) ?? withoutNumberLines(lines) ?? lines;
