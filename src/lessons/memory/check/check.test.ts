import { expect, test } from 'vitest';
import { check } from '$lib/check/check';
import { checkPasted, testCases } from '$lib/check/pasted';
import { momentOf, verdictOf } from '$lib/check/verdict';
import { explanationOf, headlineOf } from '$lib/check/words';
import { checkOf, eachCase } from '$lib/testing/checks';
import { outcomeOf } from '$lib/testing/runs';
import { fingerprint } from '$lib/base/text';
import { stateAt } from '../model/recurrence';
import problem from './problem';
import tracer from './tracer';
import { narrate } from './words';

/** The editorial's solution as a student would write it, with any of their slips. */
function student({ p3 = 2, one = 1, isPrinted, isOverT, scale = 1, digits = 10 } = {}) {
  const D = [[0]];
  function row(T) {
    D[T] = [];
    for (let K = T / 2; K >= 0; K--) {
      const U = isOverT ? T : T - K;
      const P1 = K / U;
      const P2 = K < T / 2 ? (1 - P1) / (U - 1) : 0;
      const P4 = isPrinted ? (1 - P1) * (1 - P2 - P2 * K) : 1 - P1 - P2 - P2 * K;
      D[T][K] =
        (K ? P1 * (one + D[T - 2][K - 1]) : 0) +
        (P2 ? P2 * (one + D[T - 2][K]) + P2 * K * (p3 + D[T - 2][K]) : 0) +
        (K + 2 <= T / 2 ? P4 * (one + D[T][K + 2]) : 0);
    }
  }
  return (cards) => {
    for (let T = D.length + 1; T <= scale * cards; T += 2) row(T);
    return D[scale * cards][0].toFixed(digits);
  };
}

test('a right solution is accepted, to the judge’s size', async () => {
  const asked = [];
  const solve = student({ digits: 7 });
  expect(
    verdictOf(
      await checkOf(
        problem,
        eachCase((cards) => (asked.push(+cards), solve(cards))),
      ),
    ),
  ).toBe('accepted');
  expect([asked[0], asked[1], Math.max(...asked)]).toEqual([2, 4, 2500]);
});

test.each([
  [{ p3: 1 }, '6', 'p3-one-move', 'cell-4-1'],
  [{ isPrinted: true }, '8', 'printed-p4', 'cell-6-1'],
  [{ one: 0, p3: 1 }, '2', 'plus-one', 'cell-2-0'],
  [{ isOverT: true }, '4', 't-for-unknown', 'cell-2-1'],
  [{ scale: 2 }, '2', 'pairs-for-cards', 'end'],
  [{ digits: 4 }, '4', 'too-few-digits', 'end'],
  [{ p3: 3 }, '6', undefined, 'end'],
])('%j first fails at %s cards, as %s', async (slips, one, mistake, step) => {
  const { failure } = await checkOf(problem, eachCase(student(slips)));
  expect([failure.one, failure.mistakes, momentOf(problem, failure).step]).toEqual([
    one,
    mistake ? [mistake] : [],
    step,
  ]);
  const pasted = checkPasted(
    problem,
    testCases(problem).slice(0, 28).map(student(slips)).join('\r\n'),
  );
  expect(pasted.failure).toMatchObject({ one, mistakes: failure.mistakes });
});

test('a table that is too small is shrunk to the first deck that overruns it', async () => {
  const solve = student();
  const report = await checkOf(
    problem,
    eachCase((cards) => (cards > 1004 ? null.cell : solve(cards))),
  );
  expect([verdictOf(report), report.failure.one]).toEqual(['crashed', '1006']);
});

test('state that is carried is shown by the shortest file', async () => {
  const solve = student();
  const { failure } = await checkOf(problem, ([, ...decks]) =>
    decks.map((cards, at) => solve(Math.max(...decks.slice(0, at + 1), cards))),
  );
  expect([failure.file, explanationOf(problem, failure)]).toEqual([
    '2\n4\n2\n',
    expect.stringMatching(/state is carried/),
  ]);
});

test.each([
  ['missing', () => []],
  ['extra', eachCase((cards) => `N = ${cards}\n1`)],
  ['unreadable', eachCase(() => '1,0')],
])('%s output has its own verdict', async (kind, solve) => {
  expect((await checkOf(problem, solve)).failure).toMatchObject({ kind, one: '2', mistakes: [] });
});

test.each([
  [() => '-nan', /division by zero/],
  [() => 'How many cards? 1.0', /no prompt/],
  [
    () => {
      throw new Error('SIGSEGV');
    },
    /array/,
  ],
])('a fault is given its likely cause: %#', async (answer, words) => {
  const { failure } = await checkOf(problem, eachCase(answer));
  expect(explanationOf(problem, failure)).toMatch(words);
});

test('a case that fails only on its digits is not blamed on a mistake that shows later', async () => {
  const { failure } = await checkOf(problem, eachCase(student({ isPrinted: true, digits: 2 })));
  expect([failure.one, failure.mistakes, momentOf(problem, failure).place]).toEqual([
    '4',
    ['printed-p4'],
    expect.stringMatching(/too few digits/),
  ]);
});

test('a case that fails when it is repeated is said to', async () => {
  const solve = student();
  const report = await checkOf(problem, ([, ...decks]) =>
    decks.map((cards, at) => at + Number(solve(cards))),
  );
  expect(headlineOf(problem, report)).toBe('Wrong answer on 2 cards, the second time.');
});

test('a time that leaps is not read as a rate from the noise before it', async () => {
  const solve = eachCase(student());
  async function execute(input) {
    const lines = input.trimEnd().split('\n');
    const cards = Math.max(...lines.slice(1));
    return cards > 38
      ? { output: '', ms: 10_000, ending: { kind: 'time', detail: '' } }
      : { output: solve(lines).join('\n'), ms: cards < 8 ? 20 : 70 - cards };
  }
  const { failure } = await check(problem, execute, { layouts: problem.layouts.slice(0, 1) });
  expect(explanationOf(problem, failure)).toMatch(
    /^It takes only 0\.05 s on 20 cards.*exponential/,
  );
});

test('the layout is found where it may be any, and suggested where it was named', async () => {
  const solve = student({ p3: 1 });
  const product = (line) => line.split(' ').reduce((rows, columns) => rows * columns);
  const grid = (line) => (line.includes(' ') ? product(line) : null.columns);
  const readers = [
    eachCase(solve),
    ([cards]) => [solve(cards)],
    eachCase((line) => solve(grid(line))),
    ([line]) => [solve(grid(line))],
  ];
  for (const [layout, reader] of readers.entries())
    expect(await checkOf(problem, reader, problem.layouts)).toMatchObject({
      layout,
      failure: { one: '6' },
    });
  const right = student();
  expect((await checkOf(problem, ([cards]) => [right(cards)])).failure).toMatchObject({
    other: { layout: 1 },
    mistakes: [],
  });
});

test('pasted answers are judged against a test file that never changes', () => {
  const cases = testCases(problem);
  const answers = cases.map(student());
  expect(fingerprint(cases.join())).toMatchInlineSnapshot(`"101-1osi224"`);
  expect(verdictOf(checkPasted(problem, `\ufeff${answers.join(' ')}`))).toBe('accepted');
  expect(checkPasted(problem, answers.slice(0, -1).join('\n')).failure).toMatchObject({
    kind: 'missing',
    one: '2500',
  });
  expect(() => checkPasted(problem, [cases.length, ...cases].join('\n'))).toThrow(
    'test file itself',
  );
});

/** A P3 of one move, with its memo keyed in a given way. */
const keyed = (key) => `memo = {}
def D(T, K):
    if T == 0: return 0
    U, F = T - K, T - 2 * K
    if (${key}) not in memo:
        s = K / U * (1 + D(T - 2, K - 1)) if K else 0
        if F: s += F / U / (U - 1) * (1 + K) * (1 + D(T - 2, K))
        if F > 2: s += F / U / (U - 1) * (F - 2) * (1 + D(T, K + 2))
        memo[${key}] = s
    return memo[${key}]
for _ in range(int(input())): print(D(int(input()), 0))`;

test.each([
  ['T, K', 'memo[4, 1]'],
  ['K, T // 2', 'memo[1, 2]'],
  ['T, U', 'memo[4, 3]'],
  ['F // 2, K', 'memo[1, 1]'],
])('a table keyed by %s opens at its first wrong cell', async (key, name) => {
  const { trace } = await outcomeOf(tracer, keyed(key));
  const { caption } = narrate(tracer.frameAt(trace, tracer.timeline(trace).stepOf('opening')));
  expect(stateAt(trace.firstWrong)).toEqual({ cards: 4, known: 1 });
  expect(caption).toContain(`should be 7/3, but your ${name} has 2.`);
});

test('a table that is keyed in no known way is shown alone, and said to be', async () => {
  const { trace } = await outcomeOf(tracer, keyed('100 * T + K'));
  expect([narrate(tracer.frameAt(trace, 0)).caption, tracer.frameAt(trace, 1).type]).toEqual([
    expect.stringMatching(/shown alone/),
    'own-step',
  ]);
});
