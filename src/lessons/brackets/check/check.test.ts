import { expect, test } from 'vitest';
import { check } from '$lib/check/check';
import { checkPasted, testCases } from '$lib/check/pasted';
import { layoutsNamed } from '$lib/check/problem';
import { verdictOf } from '$lib/check/verdict';
import { explanationOf } from '$lib/check/words';
import { checkOf, eachCase } from '$lib/testing/checks';
import { fingerprint } from '$lib/base/text';
import problem from './problem';

function student({
  join = (left, group) => left ^ group,
  one = 1,
  names = ['Bob', 'ATM'],
  deepest = Infinity,
} = {}) {
  return (text) => {
    const stack = [0];
    for (const mark of text) {
      if (mark === '(' && stack.push(0) > deepest)
        throw new RangeError('Maximum call stack size exceeded');
      if (mark === ')')
        stack.push(((inside, left) => join(left, inside + one))(stack.pop(), stack.pop()));
    }
    return names[Number(stack[0] !== 0)];
  };
}

test('a right solution is accepted with any of the players’ names, on all strings of 10 pairs and at a million', async () => {
  const asked = new Set();
  const solve = student({ names: ['SECOND', 'alice'] });
  expect(
    verdictOf(
      await checkOf(
        problem,
        eachCase((text) => (asked.add(text), solve(text))),
      ),
    ),
  ).toBe('accepted');
  const count = (isOne) => [...asked].filter(({ length }) => isOne(length)).length;
  expect([count((length) => length <= 20), count((length) => length === 1e6)]).toEqual([23_713, 3]);
});

test.each([
  [{ join: (left, group) => left + group }, ['height', 'sum', 'counting-pairs']],
  [{ one: 0 }, ['plus-one']],
  [{ names: ['First', 'Second'] }, ['winners-swapped']],
  [{ one: 3 }, []],
])(
  'a slip first fails at the smallest string, and all that fit are named: %#',
  async (slips, mistakes) => {
    const solve = student(slips);
    const { failure } = await checkOf(problem, eachCase(solve));
    const right = student();
    expect(failure.mistakes).toEqual(mistakes);
    expect(solve(failure.one)).not.toBe(right(failure.one));
    expect(
      problem.telling.filter(
        (text) => text.length < failure.one.length && solve(text) !== right(text),
      ),
    ).toEqual([]);
  },
);

test('the parity of the pairs fits counting alone', async () => {
  const { failure } = await checkOf(
    problem,
    eachCase(({ length }) => (length % 4 ? 'ATM' : 'Bob')),
  );
  expect([failure.one, failure.mistakes]).toEqual(['(())', ['counting-pairs']]);
});

test('a stack overflow is shrunk to the depth at which it starts', async () => {
  const { failure } = await checkOf(problem, eachCase(student({ deepest: 5000 })));
  expect([problem.typed(failure.one), explanationOf(problem, failure)]).toEqual([
    'nested 10000',
    expect.stringMatching(/stack overflow/),
  ]);
});

test('a value that overflows a byte is shrunk from a long string', async () => {
  const { failure } = await checkOf(
    problem,
    eachCase(student({ join: (left, group) => (left ^ group) & 255 })),
  );
  expect(problem.typed(failure.one)).toBe('nested 512');
});

test('a time-out says how the time grows', async () => {
  const solve = eachCase(student());
  async function execute(input) {
    const lines = input.trimEnd().split('\n');
    const ms = 20 + lines.reduce((all, { length }) => all + length ** 2 / 1e7, 0);
    return ms > 10_000
      ? { output: '', ms, ending: { kind: 'time', detail: '' } }
      : { output: solve(lines).join('\n'), ms };
  }
  const { failure } = await check(problem, execute, { layouts: problem.layouts.slice(0, 1) });
  expect([failure.one.length, explanationOf(problem, failure)]).toEqual([
    500_000,
    expect.stringMatching(/4\.0 times as long, which looks quadratic/),
  ]);
});

test('a tree is given as the edges of its string, with or without a count', async () => {
  const swapped = ([, ...edges]) => {
    const ends = edges.map((edge) => edge.split(' '));
    const value = (vertex) =>
      ends
        .filter(([upper]) => upper === vertex)
        .reduce((all, [, lower]) => all ^ (value(lower) + 1), 0);
    return [value('1') ? 'Bob' : 'Alice'];
  };
  const trees = layoutsNamed(problem, 'tree');
  expect((await checkOf(problem, swapped, trees.toReversed())).failure).toMatchObject({
    file: '2\n1 2\n',
    mistakes: ['winners-swapped'],
  });
});

test('the test file never changes', () => {
  expect(fingerprint(testCases(problem).join())).toMatchInlineSnapshot(`"3180689-1e5hmn9"`);
});

test.each([
  [eachCase(student({ join: (left, group) => left + group })), /answers ATM to every small case/],
  [(lines) => ['', ...lines.slice(1, -1)].map(student()), /right for the case before/],
])('answers that follow a plain pattern are said to: %#', async (solve, words) => {
  const { failure } = await checkOf(problem, solve);
  const cases = problem.telling;
  const pasted = checkPasted(problem, solve([cases.length, ...cases]).join('\n'));
  for (const one of [failure, pasted.failure]) expect(explanationOf(problem, one)).toMatch(words);
});

test('a bad address may come from deep recursion or from a small array, and both are named', async () => {
  const solve = student();
  const { failure } = await checkOf(
    problem,
    eachCase((text) => {
      if (text.startsWith('('.repeat(300))) throw new Error('SIGSEGV');
      return solve(text);
    }),
  );
  expect(explanationOf(problem, failure)).toMatch(/stack overflow.*array/);
});
