import { describe, expect, test } from 'vitest';
import { range } from '../../base/numbers';
import { seeded } from '../../base/random';
import { hashOf } from '../../base/text';
import { LARGEST_CASE, NO_CAP, PATTERNS, readDescription } from '../../inputs';
import { shrink } from '../shrink';
import { FORMATS } from '../testing/formats';
import { describedSource } from './described';

const sourceOf = (text) => describedSource(readDescription(text));
const linesOf = ({ text }) => text.slice(0, -1).split('\n');
const MIDDLING = { cases: 3n, length: 7n, number: 20n, item: 20n };

/** Shrinks an input for which `fails` holds, with no program to run. */
async function shrunk(source, input, fails) {
  const judge = {
    async try(inputs) {
      const at = inputs.findIndex(fails);
      const done = inputs.slice(0, at < 0 ? undefined : at).map((one) => ({ input: one }));
      return { done, ms: 0, failed: inputs[at] && { kind: 'wrong', input: inputs[at] } };
    },
    again: async (failed) => failed,
  };
  return (await shrink(judge, source, { kind: 'wrong', input })).failed.input;
}

describe.each(Object.entries(FORMATS))('%j', (text, isValid) => {
  const source = sourceOf(text);
  const invalidIn = (inputs) => inputs.filter((input) => !isValid(linesOf(input)));

  test('every input is within the description, and reads back', async () => {
    const inputs = await source.smallest(150);
    for (const caps of [MIDDLING, LARGEST_CASE, { ...LARGEST_CASE, cases: NO_CAP }])
      for (const seed of range(1, 5))
        inputs.push(...(await source.draw(caps, PATTERNS, seeded(seed))));
    expect(inputs.length).toBeGreaterThan(200);
    expect(invalidIn(inputs)).toEqual([]);
    expect(inputs.filter((input) => source.read(input.text)?.text !== input.text)).toEqual([]);
    expect(source.read(`${inputs.at(-1).text}7`)).toBeUndefined();
  });

  test('the smallest come in order of size', async () => {
    const sizes = (await source.smallest(150)).map(({ size }) => size[0]);
    expect(sizes).toEqual(sizes.toSorted((first, second) => first - second));
  });

  test('shrinking stays within it, and can reach the smallest of all', async () => {
    const [smallest] = await source.smallest(150);
    const tried = [];
    for (const seed of range(1, 4)) {
      const [input] = await source.draw(MIDDLING, ['full'], seeded(seed));
      await shrunk(source, input, (one) => tried.push(one) && hashOf(one.text) % 5 === 0);
      expect((await shrunk(source, input, () => true)).size[0]).toBe(smallest.size[0]);
    }
    expect(tried.length).toBeGreaterThan(20);
    expect(invalidIn(tried)).toEqual([]);
  });
});

const numbersOf = (input) => linesOf(input).map((line) => line.split(' ').map(Number));

test.each([
  ['n\n1 <= n <= 10^18', ({ text }) => BigInt(text) > 10n ** 17n + 6n, `${10n ** 17n + 7n}`],
  [
    'n\na[n]\n1 <= n <= 300\n-1000 <= a <= 1000',
    (input) => numbersOf(input)[1].some((value, at, all) => value < -7 && all.indexOf(value) < at),
    '2|-8 -8',
  ],
  ['string(n, a-z)\n1 <= n <= 2000', ({ text }) => /q.*b/.test(text), 'qb'],
  [
    'n\ntree(n)\n1 <= n <= 300',
    (input) => {
      const ends = numbersOf(input).slice(1).flat();
      return ends.some((end) => ends.filter((other) => other === end).length >= 3);
    },
    '4|1 2|1 3|1 4',
  ],
  ['t cases:\n  x\n1 <= t <= 50\n0 <= x <= 99', ({ text }) => /\n[5-9]\d\n/.test(text), '1|50'],
])('a failure in %j shrinks to its least form', async (text, fails, least) => {
  const source = sourceOf(text);
  const [input] = await source.draw({ ...LARGEST_CASE, cases: NO_CAP }, ['full'], seeded(2));
  expect(fails(input)).toBe(true);
  expect(linesOf(await shrunk(source, input, fails)).join('|')).toBe(least);
});

test('the edges of the limits have equal values, a chain and a star', async () => {
  const source = sourceOf('n\na[n]\ntree(n)\n1 <= n <= 4\n1 <= a <= 1000');
  const drawn = async (pattern) =>
    linesOf((await source.draw(LARGEST_CASE, [pattern], seeded(1)))[0]);
  expect((await drawn('chain')).slice(2)).toEqual(['1 2', '2 3', '3 4']);
  expect((await drawn('star')).slice(2)).toEqual(['1 2', '1 3', '1 4']);
  expect((await drawn('highest'))[1]).toBe('1000 1000 1000 1000');
  expect((await drawn('equal'))[1]).toMatch(/^(\d+) \1 \1 \1$/);
});
