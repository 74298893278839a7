import { render } from 'svelte/server';
import { describe, expect, test } from 'vitest';
import { range } from '$lib/base/numbers';
import { attempt, eventsOf, traceOf } from '$lib/testing/traces';
import { shorten } from './face-layout';
import { rolledSoFar } from './rolls';
import die from './tracer';
import View from './View.svelte';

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

test.each(['0', '101', '6.5'])('%j is refused', (text) => {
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

test('an empty field asks for the number of faces, with an example', () => {
  expect(attempt(die, '').refusal.message).toBe('Type the number of faces, such as 6.');
});

describe.each([6, 20, 52, 100])('a die of %i faces', (faces) => {
  const trace = traceOf(die, `${faces}`);
  const moments = ['try', 'state', 'state-set', 'state-count', 'cell-0', 'repeat-1', 'open-3'];
  const pictureAt = (moment, width, height) => {
    const frame = die.frameAt(trace, die.timeline(trace).stepOf(moment));
    const props = { frame, width, height, options: { rolled: '150' } };
    return render(View, { props }).body;
  };

  test.each([
    [320, 190],
    [375, 270],
    [880, 400],
  ])('has no blank face in a figure of %i by %i', (width, height) => {
    for (const moment of moments) {
      const drawn = pictureAt(moment, width, height).match(/<g data-face.*?<\/g>/gs);
      expect(drawn.length, moment).toBeGreaterThanOrEqual(6);
      expect(drawn.filter((face) => !/<circle|<text/.test(face))).toEqual([]);
    }
  });
});

test('where faces are left out, the ends stay, or else the last', () => {
  const faces = range(1, 9);
  expect(shorten(faces, 9, 'ends')).toEqual(faces);
  expect(shorten(faces, 6, 'ends')).toEqual([1, 2, 3, undefined, 8, 9]);
  expect(shorten(faces, 4, 'last')).toEqual([undefined, 7, 8, 9]);
});
