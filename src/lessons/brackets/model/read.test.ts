import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '$lib/testing/traces';
import { seeded } from '$lib/base/random';
import { narrateMove } from '../move/words';
import { randomString } from './generate';
import { tidy } from './positions';
import { stringReader, textOf, withCase } from './read-strings';
import move from '../move/tracer';
import nim from '../nim/tracer';
import peel from '../peel/tracer';

const read = (text) => stringReader().read(text, { seed: 1 }).map(textOf);

test.each([
  ['(())()', ['(())()']],
  ['  ( ( ) ) ( )\t', ['(())()']],
  ['“(())()”', ['(())()']],
  ['（（））（）', ['(())()']],
  ['\ufeff2\r\n()\r\n((()))\r\n', ['()', '((()))']],
  ['2 () ((()))', ['()', '((()))']],
  ['(())\n\n\n()\n', ['(())', '()']],
  ['3\n2 1\n2 3', ['(())']],
  ['3  1 2  3 1', ['()()']],
  ['3\n1,2\n1,3', ['()()']],
  ['2\n2\n1 2\n\n3\n3 2\n1 2\n', ['()', '(())']],
  ['3 1 2 1 3\n2 1 2\n3 3 2 2 1', ['()()', '()', '(())']],
  ['2\n3 1 2 1 3\n2 1 2', ['()()', '()']],
  ['4 3\n1 2\n2 3\n1 4', ['(())()']],
  ['2\n3 2\n1 2\n1 3\n2 1\n1 2', ['()()', '()']],
  ['2 1\n2 3', ['(())']],
  ['[[1, 2],\n [1, 3]]', ['()()']],
  ['Input: s = "(())()"', ['(())()']],
  ['["()", "(())"]', ['()', '(())']],
  ['(), (())', ['()', '(())']],
  ['((()\n))\n()', ['((()))', '()']],
  ['2\n((()\n))\n()', ['((()))', '()']],
  ['nested 6', ['((()))']],
  ['empty', ['']],
])('reads %j', (text, strings) => expect(read(text)).toEqual(strings));

test.each([
  ['()((())', /^Position 3: .*never closed/],
  ['(()))', /^Position 5: .*closes nothing/],
  ['((x))', /^Position 3: “x” is not a bracket/],
  ['(){}', /^Position 3: Only round brackets/],
  ['()\n(()', /^Line 2, position 1/],
  ['4\n()\n(())', /announces 4 cases and holds 2/],
  ['4\n1 3\n3 4\n4 1', /^Line 4.*the edge 4–1 closes a cycle/],
  ['3\n1 2\n7 2', /no vertex 7/],
  ['3\n1 2 7\n1 3 9', /An edge has two ends, and line 2 has three numbers/],
  ['3\n3 1 2 1 3\n2 1 2', /announces 3 cases and holds 2/],
  ['', /Type round brackets/],
  ['flat 1000002', /limit of 1,000,000/],
  ['random 99999999999999', /limit of 1,000,000/],
  ['900000000\n1 2', /limit of 1,000,000/],
])('refuses %j', (text, message) => expect(attempt(peel, text).refusal.message).toMatch(message));

test('an edge list is the same tree in any order and direction', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 30 }), (seed, pairs) => {
      const random = seeded(seed);
      const text = randomString(pairs, random);
      const path = [1];
      const edges = [];
      for (const mark of text) {
        if (mark === ')') path.pop();
        else path.push(edges.push([path.at(-1), edges.length + 2]) + 1);
      }
      const rows = random.shuffle(edges).map((edge) => random.shuffle(edge).join(' '));
      expect(read([pairs + 1, ...rows].join('\n')).map(tidy)).toEqual([tidy(text)]);
    }),
  );
});

test('an edge list’s winning moves are named as its edges', () => {
  const { trace } = attempt(move, '6\n1 6\n6 4\n5 1\n5 2\n3 5').recording;
  const { caption } = narrateMove(move.frameAt(trace, move.timeline(trace).last), {
    working: 'off',
  });
  expect(caption).toContain('delete the edge 6–4, 5–2 or 5–3.');
});

test.each([
  ['3\n()\n(())\nflat 4', ['()', '()(())', '()()']],
  ['3\n2\n1 2\n3\n1 2\n2 3\n3\n1 2\n1 3', ['()', '()(())', '()()']],
])('replacing the second case of %j keeps the others', (text, strings) => {
  expect(read(withCase(text, stringReader().read(text, { seed: 1 }), 1, '()(())'))).toEqual(
    strings,
  );
});

test.each([
  ['3 5 6', [[3, 5, 6]]],
  ['3\n3 5 6', [[3, 5, 6]], '3 3 5 6'],
  ['2\n5\n6', [[5, 6]], '2 5 6'],
  ['3\n5\n6', [[3, 5, 6]]],
  [
    '2\n3\n3 5 6\n2\n4 4',
    [
      [3, 5, 6],
      [4, 4],
    ],
  ],
  [
    '3 5\n4 4',
    [
      [3, 5],
      [4, 4],
    ],
    '3 5 4 4',
  ],
])('Nim reads %j as %j', (text, games, other) => {
  expect(nim.reader.read(text)).toEqual(games);
  expect(attempt(nim, text).recording.doubt?.fixes[0].text).toBe(other);
});

test('Nim refuses a count that is not its piles’', () => {
  expect(attempt(nim, '4\n3 5 6').refusal.message).toMatch(/announces 4 piles and holds 3/);
});

test('a pile of 1,000 is not piles of 1 and 0', () => {
  expect(attempt(nim, '1,000 2').refusal.message).toMatch(/limit.*“1,000”/);
});
