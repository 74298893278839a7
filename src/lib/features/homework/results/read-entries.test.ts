/** Every row and file is a hand-in, or is reported, or is passed over. */
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { packText } from '../../../base/packed-text';
import { checksumOf } from '../assignment/assignment';
import { codeOf } from '../assignment/code';
import { entriesFromBytes, entriesFromText } from './read-entries';
import { fileTextOf, HAND_IN_FORMAT } from '../assignment/hand-in';

const handInOf = (name, version = 2) => ({
  format: HAND_IN_FORMAT,
  version,
  assignment: 'v=1',
  name,
  work: 'work',
  answers: [['1/2']],
});
const code = (name) => codeOf(handInOf(name));
const file = (name) => fileTextOf(handInOf(name));
function oldCode(name) {
  const packed = packText(JSON.stringify(handInOf(name, 1)));
  return `CT1.${packed}.${checksumOf(packed)}`;
}
const outcomes = (found) =>
  found.map(({ handIn, problem }) => handIn?.name ?? (problem ? 'reported' : 'passed over'));
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

test('a code has only letters and digits, and is read however it is wrapped', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.integer({ min: 5, max: 80 }), (text, width) => {
      const name = `A${text}`;
      expect(code(name)).toMatch(/^[A-Za-z\d]+$/);
      const wrapped = code(name).replace(new RegExp(`.{${width}}`, 'g'), '$&\r\n');
      expect(outcomes(entriesFromText(`${wrapped}\n${code('B')}`))).toEqual([name, 'B']);
    }),
    { seed: 23, numRuns: 300 },
  );
});

test.each([code, oldCode])('no row is lost beside a code that is cut anywhere', (write) => {
  for (let length = 1; length < write('A').length; length += 1) {
    const rows = [write('A').slice(0, length), 'sorry', 'forgot it.because', write('B')];
    expect(outcomes(entriesFromText(rows.join('\n')))).toEqual([
      'reported',
      'reported',
      'reported',
      'B',
    ]);
  }
});

test.each(['PROJECT2.', 'PROJECT2. ', 'PROJECT1.', 'See PROJECT1.json ', 'code'])(
  'a code after %j is read',
  (before) => {
    for (const write of [code, oldCode])
      expect(outcomes(entriesFromText(before + write('A')))).toEqual(['A']);
  },
);

test.each([
  ['Name\tCode', 'passed over'],
  ['Ann Lee\tI lost my code', 'reported'],
  ['ann@example.org\tcode', 'reported'],
])('a first row %j is %s', (first, outcome) => {
  expect(outcomes(entriesFromText(`${first}\nB\t${code('B')}`))).toEqual([outcome, 'B']);
});

test.each([',', ';', '\t'])('each row of a table split by %j is accounted for', (delimiter) => {
  const rows = [
    ['Timestamp', 'Email Address', 'Paste it here'],
    ['9:00', 'a@example.org', `"Here it is,\n${code('A')}\nThanks"`],
    ['9:01', 'b@example.org', ''],
    ['', '', ''],
    ['9:02', 'c@example.org', oldCode('C')],
  ];
  const table = rows.map((row) => row.join(delimiter)).join('\r\n');
  const found = entriesFromBytes(strToU8(table), 'form.csv');
  expect(outcomes(found)).toEqual(['passed over', 'A', 'reported', 'C']);
  expect(found[2].source).toBe('form.csv, row 3 (b@example.org)');
  expect([found[1].gradebookId, found[3].gradebookId]).toEqual(['a@example.org', 'c@example.org']);
  expect(JSON.parse(JSON.stringify(found))).toStrictEqual(found);
});

test('a table of too many cells is refused before it is read', () => {
  expect(entriesFromText(code('A') + '\n'.repeat(1_000_001))[0].problem).toMatch(/1,000,000 cells/);
});

test('a stray quotation mark swallows no row', () => {
  const rows = [`"${code('A')}`, 'sorry', `"${code('B')}`];
  expect(outcomes(entriesFromText(rows.join('\n')))).toEqual(['A', 'reported', 'B']);
});

test.each([
  ['Username,Code', 'alee', 'alee'],
  ['ID number,Code', '00123', '00123'],
  ['Time,Code', '12', undefined],
  ['ID,Start time,Email,Code', '1,9:00,anonymous', undefined],
])('under %j, the row %j has the id %j', (heading, cells, id) => {
  expect(entriesFromText(`${heading}\n${cells},${code('A')}`)[1].gradebookId).toBe(id);
});

test('each file of a zip is accounted for, with the id that its name gives', () => {
  const attempt = (user) => `Week_3_${user}_attempt_2026-01-31-09-30-00`;
  const found = entriesFromBytes(
    zipOf({
      './a.json': file('A'),
      '.hidden/.b.json': file('B'),
      'folder/': '',
      '.DS_Store': 'x',
      '__MACOSX/._a.json': 'x',
      'C Lee_12_assignsubmission_onlinetext/onlinetext.html': `<p>Hi</p>\n<p>${code('C').replace(/.{50}/, '$&<wbr>')}</p>`,
      'leed_LATE_34_5678_work.json': file('D'),
      [`${attempt('e_lee')}.txt`]: `Name: E Lee (e_lee)\nFilename: ${attempt('e_lee')}_work.json`,
      [`${attempt('e_lee')}_work.json`]: file('E'),
      [`${attempt('flee')}.txt`]: `Name: F Lee (flee)\nSubmission Field:\n${code('F')}\nComments:`,
      [`${attempt('glee')}.txt`]: 'Name: G Lee (glee)\nSubmission Field:\nI could not do it.',
    }),
    'class.zip',
  );
  expect(outcomes(found).join()).toBe('A,B,passed over,passed over,C,D,passed over,E,F,reported');
  const ids = found.flatMap(({ gradebookId }) => gradebookId ?? []);
  expect(ids).toEqual(['Participant 12', '34', 'e_lee', 'flee']);
});

test('two files of one name in a zip are both read', () => {
  const zip = Buffer.from(zipOf({ 'one.json': file('A'), 'two.json': file('B') }));
  const twins = Buffer.from(zip.toString('latin1').replaceAll('two.json', 'one.json'), 'latin1');
  expect(outcomes(entriesFromBytes(twins, 'class.zip'))).toEqual(['A', 'B']);
});
