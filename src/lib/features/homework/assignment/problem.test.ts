import { expect, test } from 'vitest';
import { packText, unpackText } from '../../../base/packed-text';
import { withCarriedRuns } from '../../../languages';
import { runRequest } from '../../../testing/runs';
import { homeworkKeysOf } from '../../problem/problem';
import {
  evenSum,
  frog,
  lcs,
  problemOf,
  python,
  stairs,
  STONES,
} from '../../problem/testing/problems';
import { resultsOf } from '../results/results';
import { fragmentOf, readAssignment, withoutProblem } from './assignment';
import { codeOf, codesIn } from './code';
import { problemFrom, QuestionBank } from './question-bank';

const SLOW = { timeout: 120_000 };
const monitor = { signal: new AbortController().signal, onactivity() {} };
const run = (request) => runRequest(request);
const runNothing = () => Promise.reject(new Error('Nothing may run.'));
const NAMES = Array.from({ length: 30 }, (_, at) => `Student ${at}`);

const offerOf = (problem) => problemFrom(homeworkKeysOf(problem).get('from'), run, monitor);
const assignmentOf = (offer, counts) => ({
  version: 2,
  ...offer,
  kinds: Object.entries(counts).map(([kind, count]) => [`problem.${kind}`, count]),
  hasHints: true,
  isPersonal: true,
  id: 'a'.repeat(24),
});
async function prepared(offer, runProgram = run) {
  const bank = new QuestionBank([]);
  await bank.prepare(offer, runProgram, monitor);
  return bank;
}
async function set(problem, counts) {
  const assignment = assignmentOf(await offerOf(problem), counts);
  return { assignment, bank: await prepared(assignment) };
}
const handInOf = (assignment, answers) => ({
  format: 'chalktrace-hand-in',
  version: 2,
  assignment: fragmentOf(assignment),
  name: 'A',
  work: 'w',
  answers,
});

const heightsIn = ({ worked }) => worked.keys.input.trim().split(/\s+/).slice(1).map(Number);
const costTo = (h, at) =>
  at === 0
    ? 0
    : Math.min(...[1, 2].filter((jump) => jump <= at).map((jump) => costBy(h, at, jump)));
const costBy = (h, at, jump) => costTo(h, at - jump) + Math.abs(h[at] - h[at - jump]);

test(
  'the frog’s questions have the answers of a brute force, on different inputs',
  SLOW,
  async () => {
    const { assignment, bank } = await set(frog, { value: 4, winner: 4, answer: 4 });
    for (const name of NAMES) {
      const questions = bank.questionsFor(assignment, name);
      expect(new Set(questions.map(({ given }) => given)).size).toBe(12);
      for (const assigned of questions) {
        const h = heightsIn(assigned);
        const { question, kind } = assigned;
        const at = Number(question.prompt.match(/\d+/) ?? h.length - 1);
        const winner = costBy(h, at, 1) === costTo(h, at) ? '1. a short jump' : '2. a long jump';
        const right = kind.id === 'problem.winner' ? winner : `${costTo(h, at)}`;
        expect(question.judge(right).outcome).toBe('right');
      }
    }
  },
);

test('a code alone is marked by another bank, which names the mistake', SLOW, async () => {
  const { assignment, bank } = await set(frog, { answer: 1 });
  const h = heightsIn(bank.questionsFor(assignment, 'A')[0]);
  const shortJumps = h.slice(1).reduce((sum, height, at) => sum + Math.abs(height - h[at]), 0);
  const answers = [[`${shortJumps}`, `${costTo(h, h.length - 1)}`]];
  const [{ handIn }] = codesIn(codeOf(handInOf(assignment, answers)));
  const other = await prepared(readAssignment(handIn.assignment));
  const { students, mistakes } = resultsOf([{ source: 'code', handIn }], other);
  expect(students[0].points).toBe(2);
  expect(mistakes.map(({ title }) => title)).toEqual(['Only <b>short</b> jumps']);
});

test('no table shows another question’s answer, though all inputs share cells', SLOW, async () => {
  const { assignment, bank } = await set(stairs, { value: 1, answer: 4 });
  expect(bank.kindsFor(assignment).map(({ id, most }) => [id, most])).toEqual(assignment.kinds);
  for (const name of NAMES) {
    const [cell, ...answers] = bank.questionsFor(assignment, name);
    const asked = Number(cell.question.prompt.match(/\d+/));
    for (const { frame } of answers) expect(Number(frame.input)).toBeGreaterThan(asked);
  }
});

test('a value that can be copied from another cell is not asked for', SLOW, async () => {
  const { assignment, bank } = await set(lcs, { value: 2 });
  for (const name of NAMES)
    for (const { setting } of bank.questionsFor(assignment, name)) expect(setting).toContain('+ 1');
});

test('a program with no table has only its answer, and need not run again', SLOW, async () => {
  const assignment = assignmentOf(await offerOf(evenSum), { answer: 1 });
  const bank = await prepared(assignment, runNothing);
  expect(bank.kindsFor(assignment).map(({ id }) => id)).toEqual(['problem.answer']);
  const [{ question, rules }] = bank.questionsFor(assignment, '');
  expect([question.form.choices, rules.tries]).toEqual([['No', 'Yes'], 1]);
});

test('the runs that a package carries give the same questions', SLOW, async () => {
  const { assignment, bank } = await set(frog, { value: 2, winner: 2 });
  const carried = withCarriedRuns(bank.packedRunsFor(assignment), { run: runNothing });
  const settingsIn = (one) => one.questionsFor(assignment, 'A').map(({ setting }) => setting);
  expect(settingsIn(await prepared(assignment, carried.run))).toEqual(settingsIn(bank));
});

test('what a link draws stays the same', SLOW, async () => {
  const examples = [
    ['4\n4 9 7 3\n', '7'],
    ['5\n9 1 8 9 2\n', '7'],
    ['6\n3 2 6 1 8 7\n', '6'],
  ].map(([input, output]) => ({ input, output, wrong: [] }));
  const pool = { program: frog.solution, table: '', mistakes: [], examples };
  const offer = { title: '', problem: packText(JSON.stringify(pool)) };
  const assignment = assignmentOf(offer, { value: 1, winner: 1, answer: 1 });
  const questions = (await prepared(offer)).questionsFor(assignment, 'A');
  expect(questions.map(({ given, question }) => `${given} ${question.prompt} ${question.solution}`))
    .toMatchInlineSnapshot(`
    [
      "The input is “4 ⏎ 4 9 7 3”. What is dp[2]? 3",
      "The input is “5 ⏎ 9 1 8 9 2”. Which candidate wins at dp[3]? 1. a short jump",
      "The input is “6 ⏎ 3 2 6 1 8 7”. What does the program print for this input? 6",
    ]
  `);
});

test.each([
  ['a crash', python('input()\nprint(1 // 0)'), STONES, /fails on the input .*ZeroDivision/],
  ['no output', python('input()'), STONES, /must print an answer/],
  ['a bad format', frog.solution, 'n', /^No homework can be set on this problem\. Line 1/],
  ['long inputs', frog.solution, 'n\nh[n]\n500 <= n <= 900\n1 <= h <= 9', /too long to work/],
  ['an unknown language', { language: 'java', source: '' }, STONES, /damaged/],
])('a problem with %s is refused', SLOW, async (_, solution, format, message) => {
  await expect(offerOf(problemOf('', solution, format))).rejects.toThrow(message);
});

test.each([
  ['another answer', `${frog.solution.source}\nprint(1)`, /no longer prints/],
  [
    'much work',
    `a = [0]\nfor i in range(9999): a[0] += i\n${frog.solution.source}`,
    /too much work/,
  ],
])('a hand-in’s program with %s is run only once', SLOW, async (_, source, message) => {
  const pool = JSON.parse(unpackText((await offerOf(frog)).problem));
  const problem = packText(JSON.stringify({ ...pool, program: python(source) }));
  const requests = [];
  const counting = (request) => requests.push(request) && run(request);
  await expect(prepared({ problem }, counting)).rejects.toThrow(message);
  expect(requests).toHaveLength(1);
});

test('a link keeps its problem, unless it is of version 1, too long or left out', () => {
  const linkWith = (problem) => fragmentOf(assignmentOf({ title: 'T', problem }, { value: 1 }));
  expect(readAssignment(linkWith('ab-_')).problem).toBe('ab-_');
  expect(readAssignment(linkWith('a').replace('v=2', 'v=1').slice(0, -10)).problem).toBeUndefined();
  expect(() => readAssignment(linkWith('a'.repeat(8001)))).toThrow(/damaged/);
  expect(() => readAssignment(withoutProblem(linkWith('a')))).toThrow(/leaves out/);
});
