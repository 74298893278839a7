import { expect, test } from 'vitest';
import { attempt } from '$lib/testing/traces';
import { answersTo } from '$lib/trace/recording';
import { deckReader } from './read-decks';
import { stateReader } from './read-state';
import table from '../table/tracer';

test.each([
  ['12', [12]],
  ['\t12 Cards \r\n', [12]],
  ['6 pairs', [12]],
  ['n: 12', [12]],
  ['１２', [12]],
  ['3X4', [12]],
  ['3 × 4', [12]],
  ['3 by 4', [12]],
  ['3\t4', [12]],
  ['1,200', [1200]],
  ['1\u202f200', [1200]],
  ['12.0', [12]],
  ['0', [0]],
  ['5000', [5000]],
  ['\ufeff2\r\n1 2\r\n\r\n5 4\r\n', [2, 20]],
  ['2\r1 2\r5 4', [2, 20]],
  ['2 1 2 5 4', [2, 20]],
  ['10\n20\n30\n', [10, 20, 30]],
  ['10, 20, 30', [10, 20, 30]],
  ['4,6,8,10,12', [4, 6, 8, 10, 12]],
  ['2,4,100,6', [2, 4, 100, 6]],
  ['2; 4; 6', [2, 4, 6]],
  ['8, 2,500, 4', [8, 2500, 4]],
  ['3,2,2,2,3,4,4', [4, 6, 16]],
  ['3\n4 6 8', [4, 6, 8]],
  ['2\n2 2 4 4', [4, 16]],
  ['rows,columns\n3,4\n2,5', [12, 10]],
  ['cards\n2\n4\n6', [2, 4, 6]],
  ['```text\n2\n2 2\n2 3\n```', [4, 6]],
  ['"3","4"\n"2","5"', [12, 10]],
  ['"1,200"', [1200]],
  ['rows: 3\ncolumns: 4\nN=2\nM=2', [12, 4]],
  ['12 cards (6 pairs)', [12]],
  ['6 pairs: 12 cards', [12]],
  ['3 × 4 grid: 12 cards', [12]],
])('reads %j', (text, cards) => {
  const decks = deckReader().read(text);
  expect(decks.map((deck) => deck.cards)).toEqual(cards);
});

test.each([
  ['11', /11 cards is odd.*10 or 12/],
  ['5x5', /25 cards is odd/],
  ['-12', /not a count/],
  ['4.5', /not a whole number/],
  ['5,004', /limit of 5,000/],
  ['99999999999999999999', /limit of 5,000/],
  ['  \n', /Type a number of cards/],
  ['<i>4</i>', /“<i>4<\/i>” is not a deck/],
  ['2\n2 2\n3 5', /^Line 3, position 1: 3 × 5/],
  ['5\n2 2\n2 4', /announces 5 cases and holds 2/],
  ['6\n2 2\n2 4', /announces 6 cases and holds 2/],
  ['12 cards (4 pairs)', /says 12 cards, and also 8/],
  ['100 100', /limit of 5,000/],
])('refuses %j', (text, message) => {
  expect(attempt(table, text).refusal.message).toMatch(message);
});

test('an empty cell under headings is refused, and not taken for a count', () => {
  expect(() => deckReader().read('rows,cols\n,2\n2,4\n4,4', {})).toThrow('empty cell');
});

test('says how it read a grid, and answers each case of a file', () => {
  expect(attempt(table, '4x4').recording.reading).toBe('4 × 4 grid: 16 cards');
  expect([...answersTo(table, { text: '2\n2 2\n2 4', caseIndex: 0 })]).toEqual([
    '2.666667',
    '5.92381',
  ]);
});

test.each(['T=10, K=2', '10 2', 'D[10,2]', 'k = 2, t = 10', '10 cards, 2 known'])(
  'reads the state %j',
  (text) => expect(stateReader.read(text)).toEqual([{ cards: 10, known: 2 }]),
);

test.each([
  ['2 4', [8], [2, 4]],
  ['2\n4\n6', [4, 6], [2, 4, 6]],
  ['2, 4, 6', [2, 4, 6], [4, 6]],
  ['2\n4 6', [4, 6], [24]],
  ['4\n8\n16\n52', [4, 8, 16, 52], [8, 16, 52]],
])('%j has two readings, and the other is one press away', (text, taken, other) => {
  const cardsIn = (typed) =>
    deckReader()
      .read(typed)
      .map(({ cards }) => cards);
  const [fix] = attempt(table, text).recording.doubt.fixes;
  expect([cardsIn(text), cardsIn(fix.text)]).toEqual([taken, other]);
  expect(attempt(table, fix.text).recording.doubt).toBeUndefined();
});

test.each(['8', '2 3', '2,500', '2\n2 2\n2 4', '8\n16\n52'])('%j is in no doubt', (text) => {
  expect(attempt(table, text).recording.doubt).toBeUndefined();
});
