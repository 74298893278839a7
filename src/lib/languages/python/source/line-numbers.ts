/** Takes off the line numbers that come along from a web page, a PDF or `cat -n`. */
import { withoutMargin } from './scan';

/** As in `12`, `12.`, `12:`, `12)` and `12 |`, or with nothing before the code. */
const NUMBER = /^\s*(\d+)(?:[.:)]|\s*[|│])?/;
/** A word or a prompt, which cannot follow a number in valid Python. */
const FIRST_WORD =
  /^\s*(?!(?:if|and|or|in|is|not|[jJ]|[eE_]\d+|[xob][\da-fA-F]+|real)\b)([a-zA-Z_]|>>>)/;

const isRising = (numbers: number[]) =>
  numbers.every((number, at) => at === 0 || number > numbers[at - 1]);

const indentsOf = (lines: string[]) =>
  lines.filter((line) => line.trim()).map((line) => line.search(/\S/));

function withoutGutter(lines: string[]): string[] | undefined {
  const filled = lines.filter((line) => line.trim());
  const numbers = filled.map((line) => Number(line.match(NUMBER)?.[1]));
  if (filled.length < 2 || !isRising(numbers)) return undefined;
  // `1 | a` and `2 | b` are valid Python, but a program does more than that.
  const cut = lines.map((line) => line.replace(NUMBER, ''));
  if (!cut.some((line) => FIRST_WORD.test(line) && /[=(:\s]/.test(line.trim()))) return undefined;
  // The code may keep its column as the numbers grow wider, or move along with them.
  const moved = withoutMargin(cut);
  const kept = withoutMargin(
    lines.map((line) => line.replace(NUMBER, (number) => ' '.repeat(number.length))),
  );
  const unevenness = (reading: string[]) =>
    indentsOf(reading)[0] > 0 ? Infinity : new Set(indentsOf(reading)).size;
  return unevenness(kept) < unevenness(moved) ? kept : moved;
}

/** Some editors give each number a line of its own, above its code. */
function withoutNumberLines(lines: string[]): string[] | undefined {
  const isNumber = (line = '') => /^\s*\d+\s*$/.test(line);
  const filled = lines.filter((line) => line.trim());
  const isAlternating = filled.every((line, at) => isNumber(line) || isNumber(filled[at - 1]));
  // Without an indented line they are valid Python, and do no harm.
  const breaksBlock = filled.some((line, at) => /^\s/.test(line) && /^\d/.test(filled[at - 1]));
  if (!isAlternating || !breaksBlock || !isRising(filled.filter(isNumber).map(Number)))
    return undefined;
  return lines.map((line) => (isNumber(line) ? '' : line));
}

export const withoutLineNumbers = (lines: string[]) =>
  withoutGutter(lines) ?? withoutNumberLines(lines) ?? lines;
