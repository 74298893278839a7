import { expect, test } from 'vitest';
import { apparentPeriod } from '$lib/engines/game/move-list';
import { outcomeOf } from '$lib/testing/runs';
import { traceOf } from '$lib/testing/traces';
import { range } from '$lib/base/numbers';
import games from '../model/games';
import tracer from './tracer';

/** Whether the player to move wins at Kayles, from the pins alone, with no mex and no xor. */
function winsAtKayles(pins, known = new Map()) {
  const throws = [...pins.matchAll(/(?=(1))/g), ...pins.matchAll(/(?=(11))/g)];
  const after = ({ index, 1: hit }) =>
    pins.slice(0, index) + '0'.repeat(hit.length) + pins.slice(index + hit.length);
  if (!known.has(pins))
    known.set(
      pins,
      throws.some((one) => !winsAtKayles(after(one), known)),
    );
  return known.get(pins);
}

test('rows of Kayles side by side agree with brute force', async () => {
  for (const rows of [[4, 7], [3, 6], [1, 4], [2, 3, 5], [0]]) {
    const { trace } = await outcomeOf(tracer, games.kayles.program, `[${rows}]`);
    const { type, grundy } = [...tracer.events(trace)].at(-1);
    expect([type, grundy > 0]).toEqual([
      'winner-found',
      winsAtKayles(rows.map((row) => '1'.repeat(row)).join('0')),
    ]);
  }
});

test('the examples have the values that are known of them', () => {
  const [kayles, wythoff, grundy] = Object.keys(games).map((example) =>
    traceOf(tracer, games[example].input, { example }),
  );
  expect([kayles.period, grundy.period]).toEqual([{ start: 71, length: 12 }, undefined]);
  const ratio = (1 + Math.sqrt(5)) / 2;
  const lost = wythoff.numbers.filter(([a, b], at) => a <= b && wythoff.values[at] === 0);
  expect(lost).toEqual(range(0, 3).map((n) => [Math.floor(n * ratio), Math.floor(n * ratio ** 2)]));
  expect(apparentPeriod([9, 9, 0, 1, 0, 1, 0, 1])).toEqual({ start: 2, length: 2 });
});

test('the opponent wins every game that can be won', () => {
  function play(moves) {
    const { match } = traceOf(tracer, games.kayles.input, { side: 'second', moves });
    const played = match.turns.map(({ move }) => move);
    return match.event.type === 'game-won'
      ? [match.event.seat]
      : match.moves.flatMap((move) => play([...played, move].join('.')));
  }
  expect(new Set(play(''))).toEqual(new Set([0]));
});

test.each([
  ['def moves(n):\n  yield (n + 1) % 3', '1', /for ever: 1 → 2 → 0 → 1\./],
  ['def moves(n):\n  yield n - 1', '5', /limit of 20,000 positions/],
  ['def move(n): pass', '5', /must define moves/],
  ['def moves(n):\n  yield 1 // 0', '5', /^Line 2: ZeroDivisionError/],
  ['def moves(n):\n  yield {n}', '5', /cannot be a position/],
  ['def moves(n): return []', 'five', /written as in Python/],
])('%j from %s is refused', async (program, start, message) => {
  expect((await outcomeOf(tracer, program, start)).refusal.message).toMatch(message);
});
