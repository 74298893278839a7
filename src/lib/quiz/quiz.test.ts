import { expect, test } from 'vitest';
import { numberQuestion } from './number-question';
import { HINTED, Quiz, SHOWN, UNTRIED } from './quiz.svelte';

const question = numberQuestion({ id: 'sum' }, 4, 'whole');

class OneQuestionQuiz extends Quiz {
  attempt = UNTRIED;
  /** In Node, Svelte works a derived value out again at each read, which would forget the verdicts. */
  verdicts = new Map();
  attemptAt() {
    return this.attempt;
  }
  note(_, attempt) {
    this.attempt = attempt;
  }
}

test.each([
  ['a right answer costs nothing', ['4'], { help: 0, isRight: true }],
  ['an unreadable answer costs nothing', ['four', '4'], { help: 0, isRight: true }],
  ['the same miss twice in a row is one miss', ['5', '5 '], { help: 1, isRight: false }],
  ['a second miss brings the hint', ['5', '6'], { help: HINTED, isRight: false }],
  ['a third miss settles the question', ['5', '6', '7', '4'], { help: SHOWN, isRight: false }],
])('%s', (_, answers, attempt) => {
  const quiz = new OneQuestionQuiz();
  for (const answer of answers) quiz.submit(question, answer);
  expect(quiz.attempt).toEqual(attempt);
});
