import { expect, test } from 'vitest';
import { attempt, eventsOf, traceOf } from '$lib/testing/traces';
import { rolledSoFar } from './rolls';
import die from './tracer';

/** Follows every set of seen faces roll by roll, and adds up the chance that one more roll is needed. */
function expectedRolls(faces) {
  let chances = new Map([[0, 1]]);
  let total = 0;
  for (let roll = 0; roll < 400; roll++) {
    const next = new Map();
    for (const [seen, chance] of chances) {
      if (seen === 2 ** faces - 1) continue;
      total += chance;
      for (let face = 0; face < faces; face++)
        next.set(seen | (1 << face), (next.get(seen | (1 << face)) ?? 0) + chance / faces);
    }
    chances = next;
  }
  return total;
}

test.each([1, 2, 3, 6, 7])(
  'a die of %i faces agrees with brute force, and with its own games',
  (faces) => {
    const trace = traceOf(die, `${faces}`);
    expect(die.result(trace)).toBeCloseTo(expectedRolls(faces), 9);
    expect(Math.abs(trace.events.at(-1).mean - expectedRolls(faces))).toBeLessThan(0.3);
  },
);

test('a state with too little joins games whose futures differ, and the others never do', () => {
  for (const faces of ['1', '3', '6', '20']) {
    const judged = eventsOf(die, faces).filter(({ type }) => type === 'state-judged');
    expect(judged.map(({ missing }) => missing[0] === missing[1])).toEqual([
      false,
      false,
      true,
      true,
    ]);
    const [rolls, last] = judged.map(({ games }) => games);
    expect([rolls[0].length, last[0].at(-1)]).toEqual([rolls[1].length, last[1].at(-1)]);
  }
});

test.each(['d6', 'D6', '6 faces', 'n = 6', 'a 6-sided die', ' ６\r\n'])(
  '%j is six faces',
  (text) => {
    expect(attempt(die, text).recording.reading).toBe('A die with 6 faces');
  },
);

test.each(['0', '101', '6.5', ''])('%j is refused', (text) => {
  expect(attempt(die, text).refusal.message).toMatch(/1 to 100|whole number/);
});

test('the reader’s rolls go on from game to game, and a damaged count is none', () => {
  const { toCome } = rolledSoFar(6, 1, '0');
  expect(new Set(rolledSoFar(6, 1, `${toCome}`).rolls).size).toBe(6);
  expect(rolledSoFar(6, 1, `${toCome + 1}`)).toMatchObject({
    lengths: [toCome],
    rolls: { length: 1 },
  });
  expect(['x', '-3'].map((rolled) => rolledSoFar(6, 1, rolled).count)).toEqual([0, 0]);
});
