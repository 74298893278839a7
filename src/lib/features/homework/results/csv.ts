import { answerInWords } from '../../../quiz/question';
import { sum } from '../../../base/numbers';
import { missesIn } from '../assignment/marking';
import type { Student } from './results';

const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;

/** A spreadsheet would run `=1+1`, and make a date of `1-2`. It shows whatever follows an apostrophe as text. */
const cellOf = (value: string | number) =>
  typeof value === 'number'
    ? `${value}`
    : quoted(/^[\p{L}“]|^$/u.test(value) ? value : `'${value}`);

/** An id must match the gradebook's exactly. One that starts with a digit is no formula. */
const idCellOf = (id = '') => (/^\d/.test(id) ? quoted(id) : cellOf(id));

function rowOf({ name, gradebookId, points, questions, marks, source }: Student): string[] {
  const answers = marks.map(({ tries, isHinted }, at) =>
    [
      ...tries.map(({ answer }) => `“${answerInWords(questions[at].question, answer)}”`),
      ...(isHinted ? ['hint taken'] : []),
    ].join(' '),
  );
  const mistakes = marks.map((mark) =>
    [...new Set(missesIn(mark).flatMap(({ mistake }) => mistake ?? []))].join(' '),
  );
  const most = sum(questions.map((question) => question.points));
  const earned = marks.map((mark) => (mark.tries.length > 0 ? mark.points : ''));
  const rest = [points, most, ...earned, ...answers, ...mistakes, source];
  return [cellOf(name), idCellOf(gradebookId), ...rest.map(cellOf)];
}

/** With a byte order mark, or Excel would not read it as UTF-8. */
export function csvOf(students: Student[]): string {
  const { questions = [] } = students[0] ?? {};
  const heads = ['points', 'answers', 'mistakes'].flatMap((what) =>
    questions.map(
      ({ kind }, at) => `Q${at + 1} ${what}${what === 'points' ? `: ${kind.title}` : ''}`,
    ),
  );
  const heading = ['Name', 'Gradebook id', 'Points', 'Out of', ...heads, 'From'].map(cellOf);
  return `\ufeff${[heading, ...students.map(rowOf)].map((row) => `${row.join(',')}\r\n`).join('')}`;
}
