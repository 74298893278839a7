/** The line numbers that come along from a web page, a PDF or `cat -n`. */

/** A line number, as in `12`, `12.`, `12:`, `12)` and `12 |`. The code may follow with no space. */
export const LINE_NUMBER = /^\s*(\d+)(?:[.:)]|\s*[|│])?/;

export const isRising = (numbers: number[]) =>
  numbers.every((number, index) => index === 0 || number > numbers[index - 1]);

/** Whether every line that is not blank begins with a larger number than the one before. */
export function hasGutter(lines: string[]): boolean {
  const numbers = lines
    .filter((line) => line.trim())
    .map((line) => Number(line.match(LINE_NUMBER)?.[1]));
  return numbers.length > 1 && isRising(numbers);
}

export const isNumberLine = (line = '') => /^\s*\d+\s*$/.test(line);

/** Some editors give each number a line of its own, above its code. */
export function hasNumberLines(lines: string[]): boolean {
  const filled = lines.filter((line) => line.trim());
  const isAlternating = filled.every(
    (line, index) => isNumberLine(line) || isNumberLine(filled[index - 1]),
  );
  return isAlternating && isRising(filled.filter(isNumberLine).map(Number));
}
