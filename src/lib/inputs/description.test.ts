import { describe, expect, test } from 'vitest';
import { seeded } from '../base/random';
import {
  draw,
  LARGEST_CASE,
  proposeDescription,
  readDescription,
  readInput,
  simplestInputs,
  textOf,
} from '.';

const rangesOf = (text) =>
  Object.fromEntries(
    [...readDescription(text).variables].map(([name, { range }]) => [
      name,
      `${range.low}..${range.high}`,
    ]),
  );

describe('limits as statements give them', () => {
  const USUAL = { n: '1..200000', a: '1..1000000000' };

  test.each([
    '1 <= n <= 200000\n1 <= a <= 1000000000',
    '1 ≤ n ≤ 2*10^5\n1 ≤ a_i ≤ 1e9',
    '1 <= n <= 200,000\n0 < a[i] < 1,000,000,001',
    '1≤n≤2⋅10⁵, 1≤aᵢ≤10⁹',
    '$1 \\le n \\le 2 \\cdot 10^5$\n$1 \\leq a_{i} \\leq 10^{9}$ ($1 \\le i \\le n$)',
    'Constraints\n- All values in input are integers.\n- 1 ≦ N ≦ 2 × 10^5\n- 1 ≦ A_i ≦ 10^9.',
    '1≤n≤2⋅105\n1≤ai≤109',
    'n == a.length\n1 <= a.length <= 2 * 105\n1 <= a[i] <= 109',
    '(1≤𝑛≤2⋅105)\n(1 ≤ ai ≤ 1 000 000 000)',
    '1≤N≤2×10 \n5\n \n1≤A \ni\n\u200b\n ≤10 \n9\n ',
    '2e5 >= n >= 1; 1 <= a and a <= 10**9  # the heights',
    'N is an integer between 1 and 200000 (inclusive).\r\n\r\n\t1\u00a0<=\u00a0a_i <= 0.1 * 10^10',
  ])('%j', (limits) => expect(rangesOf(`\ufeffn\na[n]\n${limits}`)).toEqual(USUAL));

  test.each([
    ['a b\n1 <= a, b <= 10^18', { a: `1..${10n ** 18n}`, b: `1..${10n ** 18n}` }],
    ['n k\n1 <= k < n <= 9', { n: '2..9', k: '1..8' }],
    ['x\n|x| <= 5', { x: '-5..5' }],
    ['x\n−10^2 ≤ x ≤ −1', { x: '-100..-1' }],
    ['n w W\n1 <= n <= 2, 1 <= w <= W <= 7', { n: '1..2', w: '1..7', W: '1..7' }],
    ['n m\ngraph(n, m)\n1 <= n <= 5\n1 <= m <= 99', { n: '2..5', m: '1..10' }],
    ['n m\n2 <= n <= 6\nn - 1 <= m <= min(12, n(n-1)/2)', { n: '2..6', m: '1..12' }],
    ['string(|S|, a-z)\n1 <= |S| <= 30', { '|S|': '1..30' }],
    ['string(n, a-z)\n1 <= |s| <= 30\n2 <= s.length', { n: '2..30' }],
    ['a b\n1 <= a <= 105\n1 <= b <= 10^2', { a: '1..105', b: '1..100' }],
    ['N\nA_1 A_2 ... A_N\n1 <= N, A_i <= 3', { N: '1..3', A: '1..3' }],
  ])('%j', (text, ranges) => expect(rangesOf(text)).toEqual(ranges));

  test('a number that has lost its exponent gets it back, and that is said', () => {
    const text = 'n\n\n1 <= n <= 105';
    expect([rangesOf(text), readDescription(text).doubt]).toEqual([
      { n: '1..100000' },
      'On line 3, 105 is read as 10^5. If you mean the number itself, write 104 + 1.',
    ]);
  });
});

test.each([
  ['n\na[n]\n1 <= n <= 5', 2, /a has no limits/],
  ['n\n1 <= n', 1, /n has no upper limit/],
  ['n\nn <= 4', 1, /n has no lower limit/],
  ['n\n1 <= n <= 5\n1 <= m <= 5', 3, /“m” has a limit, but no line/],
  ['n\n\n5 <= n <= 4', 3, /No value of n fits/],
  ['n\na[n\n1 <= n <= 5', 2, /“a\[n” cannot be read/],
  ['n\n1 <= n <= 10^', 2, /A number or a name is missing/],
  ['n\n1 <= n <= 5 %', 2, /“%” cannot stand here/],
  ['n n\n1 <= n <= 5', 1, /n is given twice/],
  ['t cases:\n1 <= t <= 5', 1, /Nothing is repeated/],
  ['n\ngraph(n)\n1 <= n <= 5', 2, /graph\(n, m\)/],
  ['string(n, z-a)\n1 <= n <= 5', 1, /run backwards/],
  ['n\nn lines: a\nn lines: b\n1 <= n <= 5\n1 <= a <= b <= 5', 5, /different lines/],
  ['n\nn lines: a\n1 <= n <= 5\n1 <= a <= 9\na_i <= a_{i+1}', 5, /Only the values of a list/],
  ['n\na[n]\n1 <= n <= 5\n1 <= a <= 9\na_1 >= a_2', 5, /Only the values of a list/],
  ['n\n1 <= n <= 9^9^9', 1, /no upper limit within 10\^30/],
  ['n\n1 <= n <= 1e99', 2, /more than 30 digits/],
  ['n\na[n]\n1 <= n, a <= 10^9', 2, /limit of 5,000,000 numbers and letters/],
  ['n m\nn lines: a[m]\n1 <= n, m, a <= 10^5', 2, /limit of 5,000,000/],
  ['n\ntree(n)\n1 <= n <= 10^18', 2, /limit of 5,000,000/],
  ['1 <= n <= 5', 1, /no layout/],
  ['n\na[n]\n5 <= n <= 6\n1 <= a <= 2\na_i != a_j', 5, /No input fits/],
])('%j is refused at its line', (text, line, cause) => {
  expect(() => readDescription(text)).toThrow(
    expect.objectContaining({ line, message: expect.stringMatching(cause) }),
  );
});

test.each([
  ['n is even', [2, 4, 6]],
  ['N is an odd integer.', [1, 3, 5, 7]],
])('%j leaves only %j', (parity, values) => {
  const description = readDescription(`n\n1 <= n <= 7\n${parity}`);
  const numbersOf = (inputs) =>
    [...new Set(inputs.map((input) => Number(textOf(description, input))))].sort();
  const drawn = Array.from({ length: 100 }, (_, seed) =>
    draw(description, 'random', LARGEST_CASE, seeded(seed)),
  );
  expect(numbersOf([...simplestInputs(description)])).toEqual(values);
  expect(numbersOf(drawn)).toEqual(values);
});

test('a description that is too long is refused', () =>
  expect(() => readDescription('n '.repeat(3000))).toThrow(/5,000 characters/));

test('a limit on a product, or on a sum over cases, keeps large sizes within bounds', () => {
  const largest = (text, caps) => {
    const description = readDescription(text);
    return textOf(description, draw(description, 'full', caps, seeded(1))).split('\n');
  };
  expect(largest('n m\nn lines: a[m]\n1 <= n, m, a <= 10^9\nn*m <= 50', LARGEST_CASE)[0]).toBe(
    '50 1',
  );
  const cases = largest(
    't cases:\n  n\n1 <= t <= 4\n1 <= n <= 9\nThe sum of n over all test cases does not exceed 13.',
    { ...LARGEST_CASE, cases: 4n },
  );
  expect(cases).toEqual(['4', '9', '2', '1', '1', '']);
});

test.each([
  ['a b\n1 <= a <= b <= 4', 10],
  ['x\n-3 <= x <= 5', 9],
  ['n\npermutation(n)\n1 <= n <= 3', 9],
  ['brackets(n)\n1 <= n <= 4', 22],
  ['string(n, ab)\n0 <= n <= 3', 15],
  ['n\na[n]\nn = 2\n1 <= a_1 < a_2 < ... < a_n <= 4', 6],
  // Three trees, in two orders, with each edge either way round.
  ['n\ntree(n)\nn = 3', 24],
])('the simplest inputs of %j are all that there are', (text, count) => {
  const description = readDescription(text);
  const all = [...simplestInputs(description)].map((values) => textOf(description, values));
  expect(new Set(all).size).toBe(count);
});

test.each([
  ['4\n10 30 40 20', 'n|a[n]'],
  ['3 8\n3 30\n4 50\n5 60\n', 'n m|n lines: a b'],
  ['axyb\r\nabyxb\r\n', 'string(n, a-z)|string(m, a-z)'],
  ['3 4\n...#\n.#..\n....', 'n m|n lines: string(m, #.)'],
  ['2 4\n1 2 3 4\n5 6 7 -8', 'n m|n lines: a[m]'],
  ['4\n5 1 7 7\n1 2\n3 2\n2 4', 'n|a[n]|tree(n)'],
  ['4 5\n1 2 9\n1 3 9\n3 2 1\n2 4 1\n3 4 6', 'n m|graph(n, m): a'],
  ['3\n2\n1 2\n3\n4 5 6\n1\n7', 't|t cases:|  n|  a[n]'],
  ['(()())', 'brackets(n)'],
  ['3\n0.30 0.60 0.80', 'n|a[n]'],
])('the proposal for %j fits that sample', (sample, layout) => {
  const proposal = proposeDescription(sample);
  expect(proposal.split('\n\n')[0].split('\n').join('|')).toBe(layout);
  expect(readInput(readDescription(proposal), sample)).toBeDefined();
});

test.each(['', 'n W', 'n\na[n]', 'n\n1 <= n', 'n\n9 >= n >= 1'])(
  '%j is not taken for a sample',
  (text) => expect(proposeDescription(text)).toBeUndefined(),
);
