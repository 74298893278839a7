import { expect, test } from 'vitest';
import { eventsOf, stepsOf, traceOf } from '$lib/testing/traces';
import { ROOT, solveForest } from '../model/forest';
import { movesFrom, stringsUpTo, valueOf, winningMovesOf } from '../testing/oracle';
import { recountWithout } from './recount';
import move from './tracer';

const strings = stringsUpTo(6).slice(1);

test('the full working keeps the steps that give targets, and checks every winning move', () => {
  for (const text of strings) {
    const events = eventsOf(move, text, { working: 'full' });
    const short = events.filter(({ type }) => /^(values|target|moves)-/.test(type));
    expect(short).toEqual(eventsOf(move, text));
    const checked = events.filter(({ type }) => type === 'move-checked');
    expect(checked.map(({ open }) => open)).toEqual(winningMovesOf(text));
  }
});

test('the columns that are decided hold all of the group’s target', () => {
  for (const text of strings) {
    const columns = eventsOf(move, text, { working: 'full' }).filter(({ block }) => block);
    for (const { open, wanted } of columns) {
      const blocks = columns.filter((one) => one.open === open).map(({ block }) => block);
      expect(blocks.reduce((total, block) => total + (wanted & block), 0)).toBe(wanted);
    }
  }
});

test('a recount gives the values that any deletion leaves', () => {
  for (const text of strings) {
    const forest = solveForest(text);
    for (const { at, left } of movesFrom(text)) {
      const removed = text.length - left.length;
      for (const [pair, { value }] of recountWithout(forest, forest.pairAt[at - 1])) {
        const group =
          pair === ROOT ? left : left.slice(forest.open[pair], forest.close[pair] + 1 - removed);
        expect(value).toBe(valueOf(group));
      }
    }
  }
});

test('a moment of the full working opens the same group with less working', () => {
  const text = '((((())))(()))(())';
  const full = traceOf(move, text, { working: 'full' });
  for (const working of ['off', 'on', 'full']) {
    const trace = traceOf(move, text, { working });
    const { stepOf } = move.timeline(trace);
    for (const step of stepsOf(move, full).slice(1, -1)) {
      const found = stepOf(move.timeline(full).nameOf(step));
      expect(move.frameAt(trace, found).pair).toBe(move.frameAt(full, step).pair);
    }
    for (const name of ['column-2-3', 'check-1', 'pair-6', 'pair-02', 'pair', 'other-2'])
      expect(stepOf(name), name).toBeUndefined();
  }
});
