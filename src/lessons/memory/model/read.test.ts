import { expect, test } from 'vitest';
import { attempt } from '$lib/testing/traces';
import { deckReader } from './read-decks';
import { stateReader } from './read-state';
import table from './tracers/table';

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
])('refuses %j', (text, message) => {
  expect(attempt(table, text).complaint.message).toMatch(message);
});

test('says how it read a grid, and answers each case of a file', () => {
  expect(attempt(table, '4x4').recording.reading).toBe('4 × 4 grid: 16 cards');
  const { cases } = attempt(table, '2\n2 2\n2 4').recording;
  expect(cases.map(({ answer }) => answer)).toEqual(['2.666667', '5.92381']);
});

test.each(['T=10, K=2', '10 2', 'D[10,2]', 'k = 2, t = 10', '10 cards, 2 known'])(
  'reads the state %j',
  (text) => expect(stateReader.read(text)).toEqual([{ cards: 10, known: 2 }]),
);
