import { expect, test } from 'vitest';
import { attempt, eventsOf, stepsOf, traceOf } from '$lib/testing/traces';
import { stringsUpTo, valueOf } from './testing/oracle';
import { countWork } from './cost/tracer';
import mex from './mex/tracer';
import peel from './peel/tracer';
import play from './play/tracer';
import scan from './scan/tracer';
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
    const [trace, stack] = [traceOf(scan, text), [0]];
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

test('mex says when its graph would be too large to read', () => {
  expect(attempt(mex, '((()())())(())').refusal.message).toMatch(/graph that can be read/);
});

test('a game replies to a link’s moves, and refuses one that is not legal', () => {
  const [, mine, reply] = eventsOf(play, '(())()', { moves: '5' });
  expect([mine.value, reply.value]).toEqual([2, 0]);
  expect(attempt(play, '(())()', { moves: '3' }).refusal.message).toMatch(/move 1.*not legal/);
});
