/** Takes off the line numbers that come along from a web page, a PDF or `cat -n`. */
import { withoutMargin } from './scan';

/** A line number, as in `12`, `12.`, `12:`, `12)` and `12 |`. The code may follow with no space. */
const NUMBER = /^\s*(\d+)(?:[.:)]|\s*[|│])?/;
/** A word or a prompt, which cannot follow a number in valid Python. */
const FIRST_WORD =
  /^\s*(?!(?:if|and|or|in|is|not|[jJ]|[eE_]\d+|[xob][\da-fA-F]+|real)\b)([a-zA-Z_]|>>>)/;

const isRising = (numbers: number[]) =>
  numbers.every((number, index) => index === 0 || number > numbers[index - 1]);

const indentsOf = (lines: string[]) =>
  lines.filter((line) => line.trim()).map((line) => line.search(/\S/));

function withoutGutter(lines: string[]): string[] | undefined {
  const nonBlankLines = lines.filter((line) => line.trim());
  const numbers = nonBlankLines.map((line) => Number(line.match(NUMBER)?.[1]));
  if (nonBlankLines.length < 2 || !isRising(numbers)) return undefined;
  // `1 | a` and `2 | b` are valid Python, but a program does more than that.
  const withoutNumbers = lines.map((line) => line.replace(NUMBER, ''));
  if (!withoutNumbers.some((line) => FIRST_WORD.test(line) && /[=(:\s]/.test(line.trim())))
    return undefined;
  // The code may keep its column as the numbers grow wider, or move along with them.
  const ifCodeShifts = withoutMargin(withoutNumbers);
  const ifCodeAligned = withoutMargin(
    lines.map((line) => line.replace(NUMBER, (number) => ' '.repeat(number.length))),
  );
  const unevenness = (candidate: string[]) =>
    indentsOf(candidate)[0] > 0 ? Infinity : new Set(indentsOf(candidate)).size;
  return unevenness(ifCodeAligned) < unevenness(ifCodeShifts) ? ifCodeAligned : ifCodeShifts;
}

/** Some editors give each number a line of its own, above its code. */
function withoutNumberLines(lines: string[]): string[] | undefined {
  const isNumber = (line = '') => /^\s*\d+\s*$/.test(line);
  const nonBlankLines = lines.filter((line) => line.trim());
  const isAlternating = nonBlankLines.every(
    (line, index) => isNumber(line) || isNumber(nonBlankLines[index - 1]),
  );
  // Without an indented line they are valid Python, and do no harm.
  const breaksBlock = nonBlankLines.some(
    (line, index) => /^\s/.test(line) && /^\d/.test(nonBlankLines[index - 1]),
  );
  if (!isAlternating || !breaksBlock || !isRising(nonBlankLines.filter(isNumber).map(Number)))
    return undefined;
  return lines.map((line) => (isNumber(line) ? '' : line));
}

export const withoutLineNumbers = (lines: string[]) =>
  withoutGutter(lines) ?? withoutNumberLines(lines) ?? lines;
