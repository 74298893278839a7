import { digitsFor, judgeNumber, noteOn, type Precision } from './number-question';
import type { Mistake, Question, Wording } from './question';

export interface Blank {
  /** The blank's name, written so that it can start a sentence. */
  name: string;
  right: number;
  /** How the right answer is written. */
  spelled: string;
  mistakes: Mistake<number>[];
  /** The moment of the worked example that fills it. */
  step?: string;
}

/** A figure writes what is in its blanks with semicolons between. */
export const fieldsOf = (answer: string) => answer.split(';');

export function withField(answer: string, index: number, text: string): string {
  const fields = fieldsOf(answer);
  fields[index] = text.replaceAll(';', '');
  return fields.join(';');
}

/** Asks for several numbers, given in the order they are worked out. The first slip is named. */
export function fillQuestion(wording: Wording, precision: Precision, blanks: Blank[]): Question {
  const digits = blanks.map(({ right, mistakes }) => digitsFor(right, precision, mistakes));
  const note = `In each blank: ${noteOn(precision, Math.max(...digits)).toLowerCase()}`;
  return {
    ...wording,
    form: { kind: 'figure', note },
    solution: blanks.map(({ spelled }) => spelled).join(';'),
    inWords: (answer) =>
      blanks.map(({ name }, index) => `${name}: ${fieldsOf(answer)[index] ?? ''}`).join('; '),
    judge(answer) {
      const verdicts = blanks.map(({ name, right, mistakes, step }, index) => ({
        ...judgeNumber(fieldsOf(answer)[index] ?? '', right, precision, mistakes),
        name,
        step,
      }));
      const slip =
        verdicts.find(({ outcome }) => outcome === 'unreadable') ??
        verdicts.find(({ outcome }) => outcome === 'wrong');
      if (!slip) return { outcome: 'right' };
      const { name, message = '', ...verdict } = slip;
      const lead = verdict.outcome === 'wrong' ? `${name} is the first that is wrong.` : `${name}:`;
      return { ...verdict, message: `${lead} ${message}`.trim() };
    },
  };
}
