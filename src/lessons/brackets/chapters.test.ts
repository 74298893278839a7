import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attempt, eventsOf, stepsOf, traceOf } from '$lib/testing/traces';
import { movesFrom, stringsUpTo, valueOf, winningMovesOf } from './testing/oracle';
import { countWork } from './cost/tracer';
import { alleyOf, knock } from './kayles/rules';
import kayles from './kayles/tracer';
import mex from './mex/tracer';
import move from './move/tracer';
import nim from './nim/tracer';
import peel from './peel/tracer';
import play from './play/tracer';
import { narratePlay } from './play/words';
import scan from './scan/tracer';
import subtraction from './subtraction/tracer';
import wrap from './wrap/tracer';

test('peel makes each group into the pile that the oracle finds', () => {
  for (const text of stringsUpTo(7).slice(1)) {
    const events = eventsOf(peel, text);
    const piles = events.filter(({ type }) => type === 'coin-dropped' || type === 'pile-made');
    expect(piles).toHaveLength(text.length / 2);
    for (const { open, close, value = 1 } of piles) {
      expect(value).toBe(valueOf(text.slice(open - 1, close)));
    }
    expect(events.at(-1).grundy).toBe(valueOf(text));
  }
  expect(eventsOf(peel, '(((()()()((())))))').at(-1)).toMatchObject({ grundy: 5, winner: 'ATM' });
});

test('scan shows, at every step, the stack that a real scan holds', () => {
  for (const text of stringsUpTo(6).slice(1)) {
    const trace = traceOf(scan, text);
    const stack = [0];
    for (const step of stepsOf(scan, trace)) {
      if (text[step - 1] === '(') stack.unshift(0);
      if (text[step - 1] === ')') stack.splice(0, 2, stack[1] ^ (stack[0] + 1));
      expect(scan.frameAt(trace, step).levels.map(({ running }) => running)).toEqual(stack);
    }
  }
});

test.each([
  ['nested 1000000', 500_000],
  ['flat 1000000', 0],
])('%s is recorded without recursion', (text, grundy) => {
  for (const tracer of [peel, scan]) {
    const trace = traceOf(tracer, text);
    expect(tracer.frameAt(trace, tracer.timeline(trace).last).event.grundy).toBe(grundy);
  }
});

test('wrap finds the wrapped string’s value', () => {
  for (const text of stringsUpTo(6)) {
    expect(eventsOf(wrap, text || 'empty').at(-1).value).toBe(valueOf(`(${text})`));
  }
});

test('cost counts one call a pair and one more, each copying the string', () => {
  expect(countWork('(()())()')).toEqual({ calls: 5, read: 8, copied: 40 });
});

test('mex takes the editorial’s examples side by side, and names its limit', () => {
  const valued = eventsOf(mex, '(()()(()))(())').filter(({ type }) => type === 'position-valued');
  expect(valued.map(({ value }) => value)).toEqual(valued.map(({ text }) => valueOf(text)));
  expect(valued.at(-1)).toMatchObject({ text: '(()()(()))(())', value: 1 });
  expect(attempt(mex, 'flat 26').refusal.message).toMatch(/limit of 24 brackets/);
});

test('Nim’s working ends in a legal move to a lost position, from the position reached', () => {
  const isLost = (piles) =>
    valueOf(piles.map((size) => '('.repeat(size) + ')'.repeat(size)).join('')) === 0;
  fc.assert(
    fc.property(fc.array(fc.nat(7), { minLength: 1, maxLength: 3 }), (piles) => {
      const { type, pile, size } = eventsOf(nim, piles.join(' '), { working: 'on' }).at(-1);
      expect(type === 'coins-taken').toBe(!isLost(piles));
      if (type === 'coins-taken')
        expect([size < piles[pile], isLost(piles.with(pile, size))]).toEqual([true, true]);
    }),
  );
  expect(eventsOf(nim, '6 4 1', { working: 'on', moves: '3-0' })[0].piles).toEqual([4, 4, 0]);
});

test('move goes on from the moves played, and its working names the same steps', () => {
  for (const text of stringsUpTo(5).slice(1)) {
    for (const { at, left } of movesFrom(text))
      expect(eventsOf(move, text, { moves: `${at}` }).at(-1).first).toEqual(winningMovesOf(left));
    const worked = eventsOf(move, text, { working: 'on' });
    expect(worked.filter(({ type }) => !/^(level|others)/.test(type))).toEqual(
      eventsOf(move, text),
    );
  }
  expect(traceOf(move, '4 1 2 2 4 1 3', { moves: '2' }).forest.vertices).toEqual(
    Int32Array.of(2, 3),
  );
  for (const moves of ['3', '9', 'x', '1.1'])
    expect(attempt(move, '(())', { moves }).refusal.message).toMatch(/is not legal/);
});

test('play names a pair as it was at the start, whatever has gone before it', () => {
  const trace = traceOf(play, '()()(())', { opponent: 'person', moves: '1.3' });
  expect(narratePlay(play.frameAt(trace, 2)).caption).toMatch(/^Bob deleted pair 5, with 1 pair/);
  expect(attempt(play, 'random 200').refusal).toBeUndefined();
});

test('subtraction values long rows, and says when it finds no period', () => {
  const events = eventsOf(subtraction, 'take 13 50 100 from 1000', { reveal: 'on' });
  const wins = [];
  for (let size = 0; size <= 1000; size++)
    wins.push([13, 50, 100].some((take) => take <= size && !wins[size - take]));
  expect(events.filter(({ type }) => type === 'pile-valued').map(({ value }) => value > 0)).toEqual(
    wins,
  );
  expect(eventsOf(subtraction, 'take 7 56 74 81 84 from 9', { reveal: 'on' }).at(-2).type).toBe(
    'period-missed',
  );
});

describe('Kayles', () => {
  /** Plays on the pins themselves, as 1s and 0s, and knows nothing of rows or xor. */
  const known = new Map();
  const after = (pins) =>
    [...pins].flatMap((_, at) =>
      ['1', '11']
        .filter((hit) => pins.startsWith(hit, at))
        .map((hit) => pins.slice(0, at) + '0'.repeat(hit.length) + pins.slice(at + hit.length)),
    );
  function worth(pins) {
    if (!known.has(pins)) {
      const reached = after(pins).map(worth);
      known.set(
        pins,
        [...Array(40).keys()].find((value) => !reached.includes(value)),
      );
    }
    return known.get(pins);
  }
  const pinsOf = (rows) => rows.map((length) => '1'.repeat(length)).join('0');

  test.each([[0], [1], [4], [11], [4, 7], [3, 6], [2, 5, 5]].map((rows) => [rows]))(
    'agrees with brute force on %j',
    (rows) => {
      const trace = traceOf(kayles, rows.join(' '));
      expect(kayles.result(trace)).toBe(worth(pinsOf(rows)));
      const { move } = trace.events.at(-1);
      expect(!!move).toBe(worth(pinsOf(rows)) > 0);
      if (move)
        expect(worth(pinsOf(knock(alleyOf(rows), move).alley.map(({ length }) => length)))).toBe(0);
    },
  );

  test('keeps the solution’s steps where they are while a game is played', () => {
    const [fresh, played] = [{}, { moves: '2-3_3' }].map((options) =>
      eventsOf(kayles, '4 7', options),
    );
    expect(played[0].events.map(({ value }) => value)).toEqual([3, 1, 0]);
    expect(played.slice(1)).toEqual(fresh.slice(1));
    expect(attempt(kayles, '60 41').refusal.message).toMatch(/100 pins in all/);
  });
});

test('a game replies to a link’s moves, and refuses one that is not legal', () => {
  const [, mine, reply] = eventsOf(play, '(())()', { moves: '5' });
  expect([mine.value, reply.value]).toEqual([2, 0]);
  expect(attempt(play, '(())()', { moves: '3' }).refusal.message).toMatch(/move 1.*not legal/);
});
