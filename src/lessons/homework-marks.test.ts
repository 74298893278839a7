/** What an answer earns in homework, and that all that is said of it agrees. */
import { expect, test } from 'vitest';
import { idOf, readAssignment } from '$lib/features/homework/assignment/assignment';
import { codeOf } from '$lib/features/homework/assignment/code';
import { csvOf } from '$lib/features/homework/results/csv';
import { entriesFromText } from '$lib/features/homework/results/read-entries';
import { resultsOf } from '$lib/features/homework/results/results';
import { rulesInWords } from '$lib/features/homework/assignment/rules';
import { HomeworkAttempt } from '$lib/features/homework/student/homework-attempt.svelte';
import { Progress } from '$lib/progress/progress.svelte';
import { Practice } from '$lib/stage/session/practice.svelte';
import { bank } from './test-bank';

const IDS = { 1: 'aaaaaaabbbbbbb', 2: idOf('key', 2) };

function workOn(kinds, version = 2, name = 'S0', store = undefined) {
  const link = `v=${version}&title=T&kinds=${kinds}&hints=1&own=1&id=${IDS[version]}`;
  const assignment = readAssignment(link);
  const work = new HomeworkAttempt(assignment, name, bank.questionsFor(assignment, name), store);
  return { work, question: work.questions[0].question };
}
const marked = (work) => resultsOf(entriesFromText(codeOf(work.handIn)), bank).students;

test('a long right answer earns all its points, also under a link of version 1', () => {
  const { work, question } = workOn('memory.table.1', 1);
  work.submit(question, '1;1;2;2/3+2/3+1;(1/3)*2+(2/3)*3;3;(1/2)*(10/3)+(1/6)*3+(1/3)*4');
  expect(marked(work)[0].points).toBe(4);
});

test('practice and homework take 400 characters, and refuse more at no cost', () => {
  const { work, question } = workOn('brackets.xor.1');
  const set = { scene: 'brackets/practice', seed: 1 };
  const practice = new Practice(work.questions, set, new Progress(), () => {});
  for (const quiz of [work, practice]) {
    const overlong = question.solution.padStart(401, '0');
    quiz.write(question, overlong);
    expect(quiz.draftOf(question)).toBe(overlong);
    quiz.submit(question);
    expect(quiz.attemptAt(question)).toEqual({ help: 0, isRight: false });
    quiz.submit(question, overlong.slice(1));
    expect(quiz.score.points).toBe(2);
  }
});

test('the largest hand-in that the limits allow is read back whole', () => {
  const kinds = ['p1', 'moves', 'p23', 'p4'].map((kind) => `memory.${kind}.4`);
  const { work } = workOn(`${kinds.join('_')}_brackets.xor.4_brackets.mex.4`, 2, '名'.repeat(255));
  for (const { question } of work.questions)
    for (const miss of [97, 98, 99]) work.submit(question, `${'\u0001'.repeat(397)}=${miss}`);
  expect(work.handIn.answers.flat()).toHaveLength(72);
  expect(entriesFromText(codeOf(work.handIn))[0].handIn).toEqual(work.handIn);
});

test.each([
  [1, ['hint', 'right'], 0, 'Hint, for no points', /nothing after a miss or a hint/],
  [1, ['wrong', 'right'], 0, 'Hint, for no points', /nothing after a miss or a hint/],
  [2, ['hint', 'right'], 1, 'Hint, for half the points', /one try, and a hint leaves half/],
  [2, ['wrong', 'right'], 0, 'Hint, for half the points', /one try/],
  [2, ['right'], 2, 'Hint, for half the points', /one try/],
])('in version %i, %j on two choices earns %i', (version, moves, points, button, promise) => {
  const { work, question } = workOn('brackets.winner.1', version);
  expect(work.helpOn(question)).toBe(button);
  expect(rulesInWords(work.questions, true)).toMatch(promise);
  const wrong = question.solution === 'ATM' ? 'Bob' : 'ATM';
  for (const move of moves) {
    if (move === 'hint') work.help(question);
    else work.submit(question, move === 'right' ? question.solution : wrong);
  }
  expect(work.score.points).toBe(points);
  expect(work.marks[0].isRight).toBe(version === 1 || !moves.includes('wrong'));
  expect(csvOf(marked(work))).toContain(`"S0","",${points},2,${points},`);
});

test('the CSV has answers in the words that the student saw, and the platform’s id', () => {
  const store = { studentId: '00123', load() {}, save() {} };
  const { work, question } = workOn('memory.reads.1_memory.table.1', 1, 'S0', store);
  work.submit(question, '6-1 6-2');
  work.submit(work.questions[1].question, '1;1;2;9;9;9;9');
  const csv = csvOf(marked(work));
  expect(csv).toContain('"S0","00123",');
  expect(csv).toContain('“D[6,1] and D[6,2]”');
  expect(csv).toContain('“D[2,1]: 1; D[2,0]: 1; D[4,2]: 2; D[4,1]: 9;');
});

test('the wall never has the trace that rewrites the string', () => {
  for (const { id } of bank.kinds) {
    const [{ task, worked, onWall }] = workOn(`${id}.1`).work.questions;
    for (const step of task.text ? [undefined, 'close-2'] : []) {
      const { scene, keys } = onWall?.(step) ?? worked;
      expect([scene, keys.input], id).toEqual([expect.stringMatching(/move|scan/), task.text]);
    }
  }
});

test('the wall has the input of every kind in words', () => {
  for (const { id } of bank.kinds) {
    const [{ task, given, question }] = workOn(`${id}.1`).work.questions;
    const isBuilt = /\.(deal|string)$/.test(id);
    const letters = task.deal?.map((rank) => 'ABCDEF'[rank]).join('');
    const input = task.text ?? letters ?? task.piles?.[0] ?? task.reached?.[0] ?? task.state.cards;
    if (!isBuilt) expect(`${given} ${question.prompt}`, id).toContain(String(input));
  }
});
