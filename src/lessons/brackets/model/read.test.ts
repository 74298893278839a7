import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '$lib/testing/traces';
import { seeded } from '$lib/trace/random';
import { randomString } from './generate';
import { tidy } from './positions';
import { stringReader, textOf } from './read-strings';
import peel from './tracers/peel';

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
  ['', /Type round brackets/],
  ['flat 1000002', /limit of 1,000,000/],
  ['random 99999999999999', /limit of 1,000,000/],
  ['900000000\n1 2', /limit of 1,000,000/],
])('refuses %j', (text, message) => expect(attempt(peel, text).complaint.message).toMatch(message));

test('an edge list is the same tree in any order and direction', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 30 }), (seed, pairs) => {
      const random = seeded(seed);
      const text = randomString(pairs, random);
      const [path, edges] = [[1], []];
      for (const mark of text) {
        if (mark === ')') path.pop();
        else path.push(edges.push([path.at(-1), edges.length + 2]) + 1);
      }
      const rows = random.shuffle(edges).map((edge) => random.shuffle(edge).join(' '));
      expect(read([pairs + 1, ...rows].join('\n')).map(tidy)).toEqual([tidy(text)]);
    }),
  );
});
