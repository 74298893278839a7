/** Candidates and paths, in ways of writing them that are easy to read wrongly. */
import { expect, test } from 'vitest';
import { casesAt } from '$lib/scenes/table/traced/cases';
import { traced } from '../testing/traced';
import tracer from './tracer';

function cardsAt({ trace, timeline }, moment) {
  const step = moment === 'end' ? timeline.last : timeline.stepOf(moment);
  const { count, caseAt, lit } = casesAt(tracer.frameAt(trace, step));
  return { names: Array.from({ length: count }, (_, position) => caseAt(position).name), lit };
}

test.each([
  ['ways[n] + ways[n - coin]', ['ways[4]', 'ways[2]']],
  ['ways[n - coin] + ways[n]', ['ways[2]', 'ways[4]']],
  ['(ways[n] + ways[n - coin]) % 1000', ['ways[4]', 'ways[2]']],
  ['(ways[n] + 2 * (ways[n - coin] - 0)) % 1000', ['ways[4]', '2 * (ways[2] - 0)']],
  ['ways[n] + ways[n - coin] >> 0', ['ways[4] + ways[2] >> 0', 'ways[4]']],
  ['(ways[n] + 1) * (ways[n - coin]) % 1000', ['(ways[4] + 1) * (ways[2]) % 1000', 'ways[4]']],
])('the terms of %s', async (sum, terms) => {
  const run = await traced(`ways = [1, 0, 0, 0, 0]
for coin in (1, 2):
    for n in range(coin, 5):
        ways[n] = ${sum}`);
  expect(cardsAt(run, 'cell-4').names.toSorted()).toEqual(terms.toSorted());
});

const fromEnds = (value) => `a = [1, 8, 9, 3]
dp = [[0] * 5 for _ in range(5)]
for width in range(1, 5):
    for i in range(5 - width):
        left = a[i] - dp[i + 1][i + width]
        right = a[i + width - 1] - dp[i][i + width - 1]
        dp[i][i + width] = ${value}
print(dp[0][4])`;

test('a cell that is only compared is not on the path', async () => {
  const run = await traced(fromEnds('left if -left < -right else right'));
  expect(run.captions.at(-1)).toContain('The items of a along the path are 3, 9, 8 and 1.');
  expect(run.working[run.timeline.stepOf('cell-2-4')].at(-3)).toMatch(/^left = /);
  expect(run.trace.grid.axes.map(({ symbol }) => symbol)).toEqual(['i', '']);
});

test('stretches that overlap are no split', async () => {
  expect((await traced(fromEnds('left + right'))).captions.at(-1)).not.toContain('split');
});

test('a candidate that loses in a variable shows how it was worked out', async () => {
  const { captions } = await traced(`cost = [0, 5, 99]
for i in (2,):
    for j in range(i):
        offer = cost[j] + 2
        if offer < cost[i]:
            cost[i] = offer`);
  expect(captions.join(' ')).toContain(
    'With j = 1, it gets cost[1] + 2 = 5 + 2 = 7. That does not beat the best so far.',
  );
});

test('two candidates of one turn go by their own formulas', async () => {
  const run = await traced(`best = [1, 2, 0, 0]
for i in (2, 3):
    for j in (1,):
        best[i] = max(best[i], best[j - 1] + 5, best[j] + 1)`);
  expect(cardsAt(run, 'cell-3').names.slice(1)).toEqual(['best[0] + 5', 'best[1] + 1']);
});

test('a path lists each turn that won, though the value is only handed on', async () => {
  const { captions } = await traced(`best = [7, 0, 0, 0, 0]
for i in range(1, 5):
    for j in range(max(0, i - 2), i):
        best[i] = max(best[i], best[j])
print(best[4])`);
  expect(captions.at(-1)).toContain('are j = 0 and j = 2.');
});

test('a path lists a named choice that adds 0', async () => {
  const { captions } = await traced(`loot = [0, 0, 4, -9, 0, -9]
most = [0] * 6
for i in range(2, 6):
    worth = loot[i]
    take = most[i - 2] + worth
    skip = most[i - 1]
    most[i] = max(take, skip)
print(most[5])`);
  expect(captions.at(-1)).toContain('“take” is chosen at 4 and 0.');
});

test('a path is not summed up if one of its choices has no name', async () => {
  const run = await traced(`most = [1, 1, 0, 0]
for i in (2, 3):
    double = 2 * most[i - 1]
    most[i] = max(double, most[i - 1] + 3 * (i - 2))
print(most[3])`);
  expect(run.captions.at(-1)).toContain('The list shows what the path chose.');
  expect(cardsAt(run, 'end').names).toEqual(['double', 'most[3]']);
});

test('the base case of a path is no choice without a name', async () => {
  const { captions } = await traced(`sizes = [1, 2]
fits = [[False] * 4 for _ in range(3)]
fits[0][0] = True
for i in range(2):
    for j in range(4):
        fits[i + 1][j] = fits[i][j] or (j >= sizes[i] and fits[i][j - sizes[i]])
print(fits[2][3])`);
  expect(captions.at(-1)).toContain('The items of sizes along the path are 1 and 2.');
});

test('the last step lights the winner of a cell that is pushed to', async () => {
  const run = await traced(`least = [0, 50, 50, 50]
for i in range(3):
    for jump in range(1, 4 - i):
        least[i + jump] = min(least[i + jump], least[i] + 1)
print(sum([least[3]]))`);
  expect(run.ending.answer).toEqual([3]);
  expect(cardsAt(run, 'end').lit).toBe(1);
});

test.each([
  ['dp[i] = result', false],
  ['dp[i] = max(first, second)', false],
  ['dp[i] = the result so far', true],
  ['dp[i]: result', true],
])('whether “%s” says what a cell means', async (comment, isMeaning) => {
  const { captions } = await traced(`# ${comment}
dp = [1, 0, 0]
for i in (1, 2):
    dp[i] = 2 * dp[i - 1]`);
  expect(captions[0].startsWith('The table holds')).toBe(isMeaning);
});

test('a Call’s value is told from what the program prints before it', async () => {
  const program = `def doubled(n):
    dp = [1] * (n + 1)
    for i in range(n):
        dp[i + 1] = 2 * dp[i]
    print(n)
    return dp[n]`;
  const { captions } = await traced(program, '', { call: 'doubled(3)' });
  expect(captions.at(-1)).toContain('The Call’s value, which is printed last, comes from dp[3].');
});

test('a test of an earlier turn is not given as the reason for a write', async () => {
  const { captions } = await traced(`count = {'a': 1, 'b': 0, 'c': 0}
for letter in 'bc':
    if letter == 'b':
        count['b'] += count['a']
    if letter == 'c':
        count['c'] += count['b']`);
  expect(captions).toContain("Next is count['c'], which line 6 writes.");
});

test('a map labels no rows, though each row’s tests saw one letter', async () => {
  const { events } = await traced(`field = [list(row) for row in ('...#', '.#..', '....')]
ways = [[0] * 4 for _ in range(3)]
ways[0][0] = 1
for y in range(3):
    for x in range(4):
        if y < 2 and field[y + 1][x] == '.':
            ways[y + 1][x] += ways[y][x]
        if x < 3 and field[y][x + 1] == '.':
            ways[y][x + 1] += ways[y][x]`);
  expect(events[0].labels ?? [null, null]).toEqual([null, null]);
});

test('a choice between two variables tells its test, and points to no list', async () => {
  const { captions } = await traced(`least = [3, 4, 0, 0, 0]
for i in range(2, 5):
    if i == 2:
        least[i] = least[i - 1] + 1
        continue
    near, far = least[i - 1] + 1, least[i - 2] + 9
    if far < near:
        least[i] = far
    else:
        least[i] = near
print(least[4])`);
  expect(captions.join(' ')).toContain('The test far < near fails: 13 ≥ 6.');
  expect(captions.at(-1)).not.toContain('The list');
});

test.each([
  ['dp[i + 1][min(j + cost, 3)]', ['i', 'j']],
  ['dp[i + 1][cost + j - 1]', ['i', 'j']],
  ['dp[i + 1][cost + i]', ['i', '']],
])('the axes of %s', async (target, symbols) => {
  const { trace } = await traced(`dp, cost = [[1] * 5 for _ in range(4)], 1
for i in range(3):
    for j in range(4):
        ${target} += dp[i][j]`);
  expect(trace.grid.axes.map(({ symbol }) => symbol)).toEqual(symbols);
});

test('the axes of a dict with pairs for keys', async () => {
  const { trace } = await traced(`dp = {(0, 0): 1, (0, 1): 1}
for i in (1, 2):
    for j in (0, 1):
        dp[(i, j)] = 2 * dp[(i - 1, j)]`);
  expect(trace.grid.axes.map(({ symbol }) => symbol)).toEqual(['i', 'j']);
});

test('a meaning that breaks off at a small word goes on in the next line', async () => {
  const { captions } = await traced(`# dp[i]: the ways to get from the start to
# stop[i]
dp = [1, 0, 0]
for i in (1, 2):
    dp[i] = 2 * dp[i - 1]`);
  expect(captions[0]).toContain('from the start to stop[i].');
});

test('a cell that its line will write again is told as it stands so far', async () => {
  const { captions } = await traced(`dp = [5, 3, 0]
for i in (2,):
    best = 99
    for j in range(i):
        if dp[j] < best:
            best = dp[j]
            dp[i] = best`);
  expect(captions.join(' ')).toMatch(/So far, dp\[2\] is 5\..* So dp\[2\] is 3\./);
});

test('cards that share a comment begin with their turns', async () => {
  const run = await traced(`best = [1, 2, 0]
for i in (2,):
    for j in range(i):
        best[i] = max(best[i], best[j] + 1)  # go on`);
  expect(cardsAt(run, 'cell-2').names.slice(-2)).toEqual(['j = 0: go on', 'j = 1: go on']);
});
