/** What the page says of programs such as students write, in each layout. */
import { expect, test } from 'vitest';
import { headlineOf, layoutOf } from '$lib/check/words';
import { outcomeOf } from '$lib/testing/runs';
import problem from './problem';
import tracer from './tracer';
import { narrate } from './words';

/** Its `winner` takes a string. `join` is line 7, which folds a pair into its level. */
const solver = (join) => `import sys
def winner(s):
    stack = [0]
    for c in s:
        if c == "(": stack.append(0)
        elif c == ")":
            inside = stack.pop(); ${join}
    return "ATM" if stack[0] else "Bob"
def walk(children, v):
    return "".join("(" + walk(children, w) + ")" for w in children[v])
def tree(number):
    n = number()
    children = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        upper = number()
        children[upper].append(number())
    return walk(children, 1)
def numbers():
    for line in sys.stdin: yield from map(int, line.split())
`;

const RIGHT = 'stack[-1] ^= inside + 1';
const READERS = [
  ['string', 'for _ in range(int(input())): print(winner(input()))'],
  ['string', 'for s in sys.stdin.read().split()[1:]: print(winner(s))'],
  ['string', 'w = sys.stdin.read().split()\nfor i in range(int(w[0])): print(winner(w[i + 1]))'],
  ['single', 'print(winner(input()))'],
  ['single', 'print(winner(sys.stdin.read().split()[0]))'],
  ['single-tree', 'print(winner(tree(numbers().__next__)))'],
  ['counted-tree', 'n = numbers().__next__\nfor _ in range(n()): print(winner(tree(n)))'],
];

async function checked(program, options?) {
  const { trace } = await outcomeOf(tracer, program, '', options);
  const { report } = trace;
  return {
    ...report.failure,
    headline: headlineOf(problem, report),
    layout: layoutOf(problem, report),
    format: problem.layouts[report.layout].format,
    caption: narrate(tracer.frameAt(trace, 0)).caption,
  };
}

test.each(READERS)('a crash is found on any case, reading %s: %#', async (format, reader) => {
  for (const [join, one] of [
    ['stack[-1] ^= insid + 1', '()'],
    [`${RIGHT}; s[2]`, '()'],
    [`${RIGHT}; 1 / (s != "()()")`, '()()'],
    [`${RIGHT}; 1 / (s != "((()))")`, '((()))'],
  ])
    expect(await checked(solver(join) + reader)).toMatchObject({
      headline: `Crashed on ${one}.`,
      caption: expect.stringMatching(/^Line 7: \w+Error/),
      format,
      mistakes: [],
    });
});

test.each(READERS)('a mistake is named, reading %s: %#', async (format, reader) => {
  const height = 'stack[-1] = max(stack[-1], inside + 1) if stack[1:] else stack[0] ^ inside + 1';
  expect(await checked(solver(height) + reader)).toMatchObject({
    format,
    layout: expect.stringMatching(/^It reads/),
    mistakes: ['height'],
  });
  expect(await checked(solver('stack[-1] += inside + 1') + reader)).toMatchObject({
    format,
    layout: expect.stringMatching(/^It was given/),
    caption: expect.stringMatching(/^It answers ATM to every small case\. Many mistakes do that/),
  });
});

test.each([
  'stack[-1] = stack[-1] | inside + 1 if stack[1:] else stack[0] ^ inside + 1',
  'stack[-1] ^= 2 * inside + 2',
  'stack[-1] = inside + 1 if stack[1:] else stack[0] ^ inside + 1',
])('no mistake is named for a slip of another kind: %s', async (join) => {
  expect(await checked(solver(join) + READERS[0][1])).toMatchObject({
    kind: 'wrong',
    mistakes: [],
  });
});

test('no mistake is named for a program that reads nothing, or reads another layout', async () => {
  expect(await checked('print("Bob")')).toMatchObject({ one: '()', mistakes: [] });
  expect(await checked(solver(RIGHT) + READERS[0][1], { format: 'single' })).toMatchObject({
    mistakes: [],
    caption: expect.stringContaining('It seems to read a count, then a string for each case.'),
  });
  expect(await checked(solver(RIGHT) + READERS[3][1], { format: 'tree' })).toMatchObject({
    mistakes: [],
    caption: expect.stringContaining('It seems to read a string, with no count.'),
  });
});
