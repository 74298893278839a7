import { expect, test } from 'vitest';
import { listsReader } from './lists-reader';

const { read } = listsReader({
  room: { most: 50 },
  weights: { least: 1, most: 50, length: 3 },
  values: { most: 99, length: 'weights' },
});

test.each([
  'room 7; weights 1 3; values 2 4',
  '7\r\n1 3\r\n\r\n2 4\r\n',
  'Values: [2, 4]  Weights: [1, 3]  Room = 7',
  'room\n7\nweights\n1 3\nvalues\n2 4',
])('reads %j', (text) => {
  expect(read(text)).toEqual([{ room: [7], weights: [1, 3], values: [2, 4] }]);
});

test.each([
  ['7; 1 3', 'Type the values too'],
  ['7; 1 3; 2', 'as many values as weights: 2, not 1'],
  ['7; 0 3; 2 4', 'weights is 1 to 50'],
  ['7 8; 1; 2', 'room is 1 number'],
  ['7; 1.5; 2', '“1.5” is not a whole number'],
])('refuses %j', (text, message) => expect(() => read(text)).toThrow(message));

test.each(['', '7; 1 3', 'seven'])('the refusal of %j gives an example that is read', (text) => {
  const [, example] = refusalOf(text).match(/such as (.+)\.$/) ?? [];
  expect(example).toMatch(/^room \d+; weights [\d ]+; values [\d ]+$/);
  expect(read(example)).toHaveLength(1);
});

function refusalOf(text) {
  try {
    read(text);
  } catch (error) {
    return error.message;
  }
}
