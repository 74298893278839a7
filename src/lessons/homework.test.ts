import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import {
  randomKey,
  identityOf,
  idOf,
  readAssignment,
} from '$lib/features/homework/assignment/assignment';
import { csvOf } from '$lib/features/homework/results/csv';
import { entriesFromBytes, entriesFromText } from '$lib/features/homework/results/read-entries';
import { codeOf } from '$lib/features/homework/assignment/code';
import { fileTextOf, HAND_IN_FORMAT } from '$lib/features/homework/assignment/hand-in';
import { resultsOf } from '$lib/features/homework/results/results';
import { bank } from './test-bank';

const LINK = 'v=1&title=Nim&kinds=brackets.xor.1&hints=1&own=0&id=aaaaaaabbbbbbb';
const tasksOf = (link, name = '') =>
  bank.questionsFor(readAssignment(link), name).map(({ task }) => JSON.stringify(task));
const [{ task, points }] = bank.questionsFor(readAssignment(LINK), '');
const [a, b, c] = task.piles;
const RIGHT = `${a ^ b ^ c}`;
const SUM = `${a + b + c}`;
const handIn = (name, given, more = {}) => ({
  format: HAND_IN_FORMAT,
  version: 1,
  assignment: LINK,
  name,
  work: name,
  answers: [given],
  ...more,
});
const read = (...handIns) => resultsOf(entriesFromText(handIns.map(codeOf).join('\n')), bank);
const namesIn = (found) =>
  found.filter((one) => !one.passedOver).map((one) => one.handIn?.name ?? one.problem);

test('each kind gives as many different questions as it offers', () => {
  for (const { id, most } of bank.kinds)
    for (const name of 'abcdefgh') {
      const tasks = tasksOf(`v=1&kinds=${id}.${most}&hints=1&own=1&id=aaaaaaabbbbbbb`, name);
      expect(new Set(tasks).size, id).toBe(most);
    }
});

test('numbers go by the name however it is typed, and by every setting but the title', () => {
  const own = LINK.replace('own=0', 'own=1').replace('xor.1', 'xor.4');
  expect(tasksOf(own, ' e\u0301  STUDENT')).toEqual(tasksOf(own.replace('Nim', 'x'), 'É Student'));
  expect(tasksOf(own, 'A')).not.toEqual(tasksOf(own, 'B'));
  expect(tasksOf(own)).not.toEqual(tasksOf(own.replace('hints=1', 'hints=0')));
  expect(tasksOf(LINK, 'A')).toEqual(tasksOf(LINK, 'B'));
});

test.each([
  [LINK.slice(0, -3), /cut short/],
  [LINK.replace('v=1', 'v=3'), /newer/],
  [LINK.replace('v=1', 'v=2'), /cut short/],
  [`v=2&kinds=memory.table.1_memory.table.1&id=${'a'.repeat(24)}`, /more questions of one kind/],
  [LINK.replace('xor', 'nor'), /brackets.nor/],
])('%s is refused', (link, message) => expect(() => tasksOf(link)).toThrow(message));

test('an id comes from 128 random bits by SHA-256', () => {
  expect(randomKey()).toMatch(/^[a-f\d]{32}$/);
  // The start of the standard's own example.
  expect(idOf('abc', 2)).toBe('ba7816bf8f01cfea414140de');
});

test('in version 2 another title is another assignment, with the same questions', () => {
  const [four, five] = [4, 5].map(
    (week) => `v=2&title=Week+${week}&kinds=brackets.xor.4&id=${idOf('key', 2)}`,
  );
  expect(tasksOf(four)).toEqual(tasksOf(five));
  const found = [four, five].map((assignment) => handIn('A', [], { assignment }));
  expect(read(...found).problems).toEqual([expect.stringContaining('another assignment')]);
  expect(identityOf(readAssignment(LINK))).toBe(LINK.replace('v=1&title=Nim&', ''));
});

test('answers are marked again, whatever the hand-in claims', () => {
  const { students, mistakes } = read(
    handIn('A', [RIGHT]),
    handIn('B', [SUM, RIGHT]),
    handIn('C', [null, RIGHT]),
    handIn('D', [SUM, '98', SUM, RIGHT], { points: 99 }),
  );
  expect(students.map((one) => one.points)).toEqual([points, points / 2, points / 2, 0]);
  expect(mistakes.map(({ count, example }) => [count, example.answer])).toEqual([
    [2, SUM],
    [1, '98'],
  ]);
});

test('copies, namesakes and other assignments are each reported, and the rest are read', () => {
  const { students, problems, namesakes } = read(
    handIn('A', [SUM]),
    handIn('A', [SUM, RIGHT]),
    handIn('a ', [RIGHT]),
    handIn('B', [], { assignment: LINK.replace('id=a', 'id=b') }),
  );
  expect(students.map((one) => one.points).sort()).toEqual([points / 2, points]);
  expect(problems.join('\n')).toMatch(/row 4: .*another.*\n.*row 1: .*earlier/);
  expect(namesakes).toEqual([expect.stringMatching(/^2 separate/)]);
});

test('a hand-in is read as people save and send it', () => {
  const [file, code] = [fileTextOf, codeOf].map((write) => write(handIn('É', [RIGHT])));
  const forms = [
    strToU8(`\ufeff${file.replaceAll('\n', '\r\n')}`),
    new Uint8Array(Buffer.from(`\ufeff${file}`, 'utf16le')),
    strToU8(`Time,Code\r\n12:00,"${code}"\r\n`),
    strToU8(code.replace(/.{40}(?=.{12})/g, '$&\r\n')),
    zipSync({ 'E_12_text/onlinetext.html': strToU8(`<p>${code}</p>`) }),
    zipSync({ 'e/work.json': strToU8(file), '__MACOSX/e/._work.json': strToU8('x') }),
  ];
  for (const bytes of forms) expect(namesIn(entriesFromBytes(bytes, 'file'))).toEqual(['É']);
});

test('what is damaged or too large costs only itself', () => {
  const code = codeOf(handIn('A', [RIGHT]));
  const column = ['Code', code.slice(0, -12), 'sorry', code].join('\n');
  expect(entriesFromText(column).map(({ source, problem }) => [source.at(-1), problem])).toEqual([
    ['1', undefined],
    ['2', 'The code is damaged or cut short.'],
    ['3', expect.stringContaining('no code')],
    ['4', undefined],
  ]);
  const zip = zipSync({ a: strToU8(code) });
  expect(namesIn(entriesFromBytes(zip.slice(0, -30), 'z'))[0]).toMatch(/zip is damaged/);
  const bomb = zipSync({ a: new Uint8Array(65 * 2 ** 20) }, { level: 1 });
  expect(namesIn(entriesFromBytes(bomb, 'z'))[0]).toMatch(/limit of 64 MiB/);
});

test.each(['=1+1', '+1', '-1', '@a', '1-2', '\t=1'])('%j stays text in the CSV', (name) => {
  const csv = csvOf(read(handIn(name, ['=2', `"`, RIGHT])).students);
  expect(csv.startsWith('\ufeff"Name",')).toBe(true);
  expect(csv).toContain(`\r\n"'${name}",`);
});

test('an answer that two mistakes give counts for both', () => {
  const assignment = LINK.replace('brackets.xor', 'memory.p4').replace('own=0', 'own=1');
  const isTwofold = (name) => tasksOf(assignment, name)[0].includes('"cards":8,"known":2');
  const name = [...'abcdefghijklmnopqrstuvwxyz'].find(isTwofold);
  const { mistakes } = read(handIn(name, ['2/5'], { assignment }));
  expect(mistakes.map(({ count }) => count)).toEqual([1, 1]);
});

test('a wrong answer names the step where it first goes wrong', () => {
  const stepOf = (kind, task, answer) =>
    bank.kinds
      .find(({ id }) => id === kind)
      .set.exerciseOf(task)
      .question.judge(answer).step;
  // The pair at 5 is three deep, and worth (2 xor 1) + 1.
  const text = '()()((())())';
  expect(stepOf('brackets.value', { type: 'value-asked', text }, '3')).toBe('close-12');
  expect(stepOf('brackets.labels', { type: 'labels-asked', text }, '1;1;1;9;1;4;4')).toBe(
    'close-9',
  );
  const state = { cards: 4, known: 0 };
  expect(stepOf('memory.table', { type: 'table-asked', state }, '1;1;2;9;9')).toBe('cell-4-1');
});
