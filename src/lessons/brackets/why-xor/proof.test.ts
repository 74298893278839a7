import { expect, test } from 'vitest';
import { flatten } from '$lib/figures/tree/item';
import { eventsOf, stepsOf, traceOf } from '$lib/testing/traces';
import { shownGames } from '../figures/xor-proof-games';
import { movesFrom, stringsUpTo, valueOf } from '../testing/oracle';
import whyXor from './tracer';

const DEFAULT = '((()(())))(()()(()))';
const texts = [...stringsUpTo(7).slice(1), DEFAULT];
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);
const leftBy = (text) => movesFrom(text).map(({ left }) => left);

/** The whole string after a move has changed one of its games. */
const joined = (games, { part, leaves }) =>
  games
    .map(({ text }) => text)
    .with(part, leaves)
    .join('');

test('each smaller value is reached by a real move, which lowers its own game', () => {
  for (const text of texts) {
    const events = eventsOf(whyXor, text);
    const [{ games }] = events;
    const moves = ofType(events, 'target-reached');
    expect(moves.map(({ target }) => target)).toEqual([...Array(valueOf(text)).keys()]);
    for (const move of moves) {
      expect(leftBy(games[move.part].text)[move.pair]).toBe(move.leaves);
      expect(leftBy(text)).toContain(joined(games, move));
      expect(valueOf(joined(games, move))).toBe(move.target);
      expect(valueOf(move.leaves)).toBe(move.becomes);
      expect(move.becomes).toBeLessThan(valueOf(games[move.part].text));
    }
    expect(events.at(-1)).toEqual({ type: 'claim-proved', value: valueOf(text) });
  }
});

test('the xor that is shown for each move is the value of what the move leaves', () => {
  for (const text of texts) {
    const [left, right] = eventsOf(whyXor, text)[0].games;
    expect([
      ...left.reached.map((value) => value ^ right.value),
      ...right.reached.map((value) => value ^ left.value),
    ]).toEqual(leftBy(text).map(valueOf));
  }
});

test('a move that raises a value is shown whenever there is one, and is undone', () => {
  let undone = 0;
  for (const text of texts) {
    const events = eventsOf(whyXor, text);
    const [{ games }] = events;
    const canRise = games.some((game) =>
      leftBy(game.text).some((left) => valueOf(left) > valueOf(game.text)),
    );
    expect(ofType(events, 'rise-undone')).toHaveLength(canRise ? 1 : 0);
    expect(ofType(events, 'rise-missing')).toHaveLength(canRise ? 0 : 1);
    for (const { rise, reply } of ofType(events, 'rise-undone')) {
      expect(leftBy(games[rise.part].text)[rise.pair]).toBe(rise.leaves);
      expect(valueOf(rise.leaves)).toBeGreaterThan(valueOf(games[rise.part].text));
      expect(leftBy(rise.leaves)[reply.pair]).toBe(reply.leaves);
      expect(valueOf(joined(games, reply))).toBe(valueOf(text));
      undone += 1;
    }
  }
  expect(undone).toBeGreaterThan(100);
});

test('every tag and title in the picture is the value of the tree as it is drawn', () => {
  const spell = (node, isOut) =>
    isOut(node) ? '' : `(${node.children.map((child) => spell(child, isOut)).join('')})`;
  const valueWithout = (root, isOut) =>
    valueOf(spell(root, (node) => node.look === 'gone' || isOut(node)).slice(1, -1));
  for (const text of [...stringsUpTo(5).slice(1), DEFAULT]) {
    const trace = traceOf(whyXor, text);
    for (const step of stepsOf(whyXor, trace).slice(2)) {
      for (const { root, value } of shownGames(whyXor.frameAt(trace, step))) {
        expect(value).toBe(valueWithout(root, ({ look }) => look === 'doomed'));
        for (const tagged of flatten(root).filter(({ outcome }) => outcome !== undefined))
          expect(tagged.outcome).toBe(valueWithout(root, (node) => node === tagged));
      }
    }
  }
});
