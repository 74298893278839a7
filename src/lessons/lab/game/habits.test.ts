/** The ways in which people write a game's start, and its `moves`. */
import { expect, test } from 'vitest';
import { outcomeOf } from '$lib/testing/runs';
import games from '../model/games';
import tracer from './tracer';

const NIM = 'def moves(n):\n  yield from range(n)';
const TWO_PILES = `def moves(a, b):
  for left in range(a): yield left, b
  for left in range(b): yield a, left`;
const FLIPS = `def moves(row):
  for at in range(len(row)):
    if row[at:at + 2] == '++': yield row[:at] + '--' + row[at + 2:]`;

/** The start as it was read, and its value. */
async function solved(program, start) {
  const { trace, refusal } = await outcomeOf(tracer, program, start);
  expect(refusal).toBeUndefined();
  const parts = trace.start.map((part) => trace.positions[part].name).sort();
  return `${parts.join(' + ')} is worth ${trace.grundy}`;
}

test.each([
  '5 8',
  '5, 8',
  '5,8',
  '5\n8',
  '\ufeff 5\t8 \r\n\r\n',
  '5\xa08',
  '(5 8)',
  '(5, 8)',
  '[5, 8]',
])('the start %j is read as the program can play it', async (start) => {
  expect(await solved(NIM, start)).toBe('5 + 8 is worth 13');
  expect(await solved(TWO_PILES, start)).toBe('(5, 8) is worth 13');
  expect(await solved(games.wythoff.program, start)).toBe('(5, 8) is worth 2');
});

test.each([
  [NIM, '5 + 8', '5 + 8 is worth 13'],
  [NIM, '0 0', '0 + 0 is worth 0'],
  [TWO_PILES, '0 0', '(0, 0) is worth 0'],
  [TWO_PILES, '(1, 2) (4, 0)', '(1, 2) + (4, 0) is worth 7'],
  [games.wythoff.program, '(0, 1)\n(0, 2)', '(0, 1) + (0, 2) is worth 3'],
  [FLIPS, "'++++' '++'", "'++' + '++++' is worth 3"],
  [FLIPS, '‘++++’', "'++++' is worth 2"],
  ['def moves(v): return {1: [0], 2: [0, 1]}.get(v, [])', '1 2', '1 + 2 is worth 3'],
  ['def moves(v): return {0: [], 1: [0], 2: [0, 1]}[v]', '1 2', '1 + 2 is worth 3'],
  ['def moves(n, most=2): return range(max(0, n - most), n)', '4 5', '4 + 5 is worth 3'],
  ['def moves(*all):\n  if all: yield all[1:]', '7 7 7', '(7, 7, 7) is worth 1'],
  [`from functools import cache\n@cache\n${NIM}`, '5 8', '5 + 8 is worth 13'],
  [`from functools import cache\n@cache\n${TWO_PILES}`, '5 8', '(5, 8) is worth 13'],
])('%j from %j: %s', async (program, start, expected) => {
  expect(await solved(program, start)).toBe(expected);
});

test.each([
  'return [n - k for k in (1, 2, 3) if k <= n]',
  'return {n - k for k in (1, 2, 3) if k <= n}',
  'return (n - k for k in (1, 2, 3) if k <= n)',
  'return tuple(range(max(0, n - 3), n))',
  'if n: return [[left, 0] for left in range(max(0, n - 3), n)]',
  'found = []\n  for k in (1, 2, 3):\n    if k > n: return found\n    found += [n - k]\n  return found',
  'for k in (1, 2, 3):\n    if k > n: return []\n    yield n - k',
  'for k in (1, 2, 3):\n    if k > n: return\n    yield n - k',
])('%j gives the moves', async (body) => {
  expect(await solved(`def moves(n):\n  ${body}`, '11')).toBe('11 is worth 3');
});

test('a returned tuple of tuples holds the moves of a tuple', async () => {
  const program = 'def moves(a, b):\n  return tuple((left, b) for left in range(a))';
  expect(await solved(program, '3 1')).toBe('(3, 1) is worth 3');
});

const returning = (program) => program.replaceAll('yield', 'return');

test.each([
  [
    'def moves(n):\n  for k in (1, 2):\n    if k <= n:\n      return n - k',
    '5',
    /^Line 4: From 5, this returns 4 alone.*Write yield/,
  ],
  ['def moves(n):\n  if n:\n    return n - 1', '1', /^Line 3: From 1, this returns 0 alone/],
  ['def moves(n):\n  if n:\n    return n - 1', '5 8', /^Line 3: From 5, this returns 4 alone/],
  ['def moves(s):\n  if s:\n    return s[1:]', "'a'", /^Line 3: From 'a', this returns '' alone/],
  [returning(games.wythoff.program), '5 8', /^Line 5: From \(5, 8\), this returns \(4, 8\) alone/],
  [returning(TWO_PILES), '5 8', /^Line 2: From \(5, 8\), this returns \(0, 8\) alone/],
  [
    returning(games.kayles.program),
    '7',
    /^Line 5: From 7, this returns \[0, 6\] from inside a loop/,
  ],
  [
    'def moves(n):\n  for k in (1, 2):\n    if k < n: return k, n - k',
    '5',
    /^Line 3: .* inside a loop/,
  ],
  [
    'def moves(n):\n  all = []\n  for k in range(n):\n    all.append(k)\n    return all',
    '5',
    /^Line 5: .* inside a loop/,
  ],
  [
    'def moves(n):\n  if n == 1: return 0\n  if n: yield n - 1',
    '3',
    /^Line 2: From 1, this returns 0, which Python drops/,
  ],
  [
    'def moves(n):\n  if n > 1: yield n - 2\n  if n: return [n - 1]',
    '3',
    /^Line 3: .*\[2\], which Python drops/,
  ],
  [
    'def moves(p):\n  a, b = p\n  if a: yield [a - 1, b]',
    '5 8',
    /^Line 3: This gives 4 as a position.*as a tuple/,
  ],
  [
    'def moves(a, b):\n  if a: yield [a - 1, b]',
    '5 8',
    /^Line 2: From \(5, 8\), this gives the position 4, but moves\(a, b\) takes 2/,
  ],
  [TWO_PILES, '5', /^Line 1: moves\(a, b\) takes 2 values, so the start must have 2/],
  [TWO_PILES, '5 8 9', /takes 2 values.*It is \(5, 8, 9\)\./],
  ['def moves():\n  yield 1', '5', /^Line 1: moves must take the position/],
  ['def moves(n):\n  yield (n - 1) // 0', '5 8', /^Line 2: ZeroDivisionError/],
  ['def moves(p):\n  yield p[0] // 0', '5 8', /^Line 2: ZeroDivisionError/],
  [NIM, '1,000', /no commas in it/],
  [NIM, '', /written as in Python/],
  [NIM, '5 eight', /written as in Python/],
])('%j from %j is refused', async (program, start, message) => {
  expect((await outcomeOf(tracer, program, start)).refusal?.message).toMatch(message);
});

test('a game in C++ is refused, and is told that it must be in Python', async () => {
  const program = '#include <bits/stdc++.h>\nint main() {\n  return 0;\n}';
  const { refusal } = await outcomeOf(tracer, program, '5');
  expect(refusal.message).toMatch(/looks like C\+\+.*must be in Python/);
});
