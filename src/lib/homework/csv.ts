import { sum } from '../trace/numbers';
import { missesIn } from './marking';
import type { Student } from './results';

/** A spreadsheet would run `=1+1`, and make a date of `1-2`. It shows whatever follows an apostrophe as text. */
const cellOf = (value: string | number) =>
  typeof value === 'number'
    ? `${value}`
    : `"${(/^[\p{L}“]|^$/u.test(value) ? value : `'${value}`).replaceAll('"', '""')}"`;

/** With a byte order mark, or Excel would not read it as UTF-8. */
export function csvOf(students: Student[]): string {
  const { questions = [] } = students[0] ?? {};
  const most = sum(questions.map(({ points }) => points));
  const heads = ['points', 'answers', 'mistakes'].flatMap((what) =>
    questions.map(
      ({ kind }, at) => `Q${at + 1} ${what}${what === 'points' ? `: ${kind.title}` : ''}`,
    ),
  );
  const rows = students.map(({ name, points, marks, source }) => [
    ...[name, points, most],
    ...marks.map((mark) => (mark.tries.length > 0 ? mark.points : '')),
    ...marks.map(({ tries, isHinted }) =>
      [...tries.map(({ answer }) => `“${answer}”`), ...(isHinted ? ['hint taken'] : [])].join(' '),
    ),
    ...marks.map((mark) =>
      [...new Set(missesIn(mark).flatMap(({ mistake }) => mistake ?? []))].join(' '),
    ),
    source,
  ]);
  return `\ufeff${[['Name', 'Points', 'Out of', ...heads, 'From'], ...rows].map((row) => `${row.map(cellOf).join(',')}\r\n`).join('')}`;
}
