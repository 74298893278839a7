/** The question of what the program prints for one input. */
import { firstDifference } from '../../../compare/answers';
import { frameAt, lastStep, type LabTrace } from '../../../program';
import { numberQuestion } from '../../../quiz/number-question';
import type { WorkedExample } from '../../../quiz/practice-set';
import { diagnose, type Mistake, type Question } from '../../../quiz/question';
import { answerPlaceOf } from '../../../scenes/table/traced/marks';
import { factsOf } from './facts';
import type { Example, Pool } from './pool';
import { inputInWords, type Task } from './task';

export const ANSWER_TITLE = 'The answer';
const POINTS = 4;
/** A longer number is compared as text, digit for digit. */
const SHORT_NUMBER = /^-?\d{1,12}(\.\d+)?$/;

/** The two answers of a problem that has only two, such as Yes and No. Three tries would find either. */
export function choicesIn({ examples }: Pool): string[] | undefined {
  const answers = [...new Set(examples.map(({ output }) => output))].sort();
  return answers.length === 2 && examples.length > 2 ? answers : undefined;
}

function questionOn(pool: Pool, { output, wrong }: Example): Question {
  const wording = {
    id: 'answer',
    prompt: 'What does the program print for this input?',
    hint:
      pool.table === undefined
        ? 'Follow the program line by line, and write down each variable as it changes.'
        : 'Draw the table, and work its cells out one at a time, as the program does.',
    worked: `It prints “${output}”.`,
  };
  const mistakes = pool.mistakes.flatMap((name, at): Mistake<string>[] => {
    const message = `That is the answer of the usual mistake “${name}”.`;
    return wrong[at] ? [{ id: `mistake-${at}`, gives: wrong[at], message }] : [];
  });
  const choices = choicesIn(pool);
  if (!choices && SHORT_NUMBER.test(output))
    return numberQuestion(
      wording,
      Number(output),
      output.includes('.') ? 'hundredths' : 'whole',
      () => mistakes.map((mistake) => ({ ...mistake, gives: Number(mistake.gives) })),
    );
  const note = 'Write it as the program does, with spaces for line breaks.';
  return {
    ...wording,
    form: choices ? { kind: 'choice', choices } : { kind: 'text', note },
    solution: output,
    judge(answer) {
      const matches = (printed: string) => firstDifference(answer, printed) === undefined;
      if (!answer.trim()) return { outcome: 'unreadable', message: 'Type an answer first.' };
      return matches(output) ? { outcome: 'right' } : diagnose(mistakes, matches);
    },
  };
}

/** `keys` open the lab on the example's input. */
export function answerTaskOf(
  pool: Pool,
  at: number,
  keys: WorkedExample['keys'],
  trace?: LabTrace,
): Task {
  const example = pool.examples[at];
  const { input } = example;
  const cells = trace && {
    trace,
    place: answerPlaceOf(trace),
    solvedAt: frameAt(trace, lastStep(trace)).time,
  };
  return {
    id: `${at} answer`,
    exercise: {
      title: ANSWER_TITLE,
      points: POINTS,
      setting: 'Work it out by hand.',
      given: inputInWords(input),
      question: questionOn(pool, example),
      worked: { scene: 'lab/table', keys },
      hasOwnHeight: true,
    },
    frame: { program: pool.program, input },
    facts: () => factsOf(input, cells),
  };
}
