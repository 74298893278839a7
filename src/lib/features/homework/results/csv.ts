import { answerInWords } from '../../../quiz/question';
import { sum } from '../../../base/numbers';
import { missesIn } from '../assignment/marking';
import type { Student } from './results';

const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;

/** A spreadsheet would run `=1+1` and make a date of `1-2`. A leading apostrophe keeps them as text. */
function cellOf(value: string | number): string {
  if (typeof value === 'number') return `${value}`;
  const isPlainText = /^[\p{L}“]|^$/u.test(value);
  return quoted(isPlainText ? value : `'${value}`);
}

/** An id must match the gradebook's exactly, so one that starts with a digit gets no apostrophe. */
const idCellOf = (id = '') => (/^\d/.test(id) ? quoted(id) : cellOf(id));

function rowOf({ name, gradebookId, points, questions, marks, source }: Student): string[] {
  const answers = marks.map(({ tries, isHinted }, index) =>
    [
      ...tries.map(({ answer }) => `“${answerInWords(questions[index].question, answer)}”`),
      ...(isHinted ? ['hint taken'] : []),
    ].join(' '),
  );
  const mistakes = marks.map((mark) =>
    [...new Set(missesIn(mark).flatMap(({ mistake }) => mistake ?? []))].join(' '),
  );
  const totalPoints = sum(questions.map((question) => question.points));
  const earned = marks.map((mark) => (mark.tries.length > 0 ? mark.points : ''));
  const rest = [points, totalPoints, ...earned, ...answers, ...mistakes, source];
  return [cellOf(name), idCellOf(gradebookId), ...rest.map(cellOf)];
}

/** The text starts with a byte order mark, without which Excel would not read it as UTF-8. */
export function csvOf(students: Student[]): string {
  const { questions = [] } = students[0] ?? {};
  const headings = [
    'Name',
    'Gradebook id',
    'Points',
    'Out of',
    ...questions.map(({ kind }, index) => `Q${index + 1} points: ${kind.title}`),
    ...questions.map((_, index) => `Q${index + 1} answers`),
    ...questions.map((_, index) => `Q${index + 1} mistakes`),
    'From',
  ];
  const rows = [headings.map(cellOf), ...students.map(rowOf)];
  return `\ufeff${rows.map((row) => `${row.join(',')}\r\n`).join('')}`;
}
