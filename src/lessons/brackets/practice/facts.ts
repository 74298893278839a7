/** What each task tells and must not be told, so that no question of an assignment answers another. */
import { xorOf } from '$lib/engines/game/game';
import type { Facts } from '$lib/quiz/practice-set';
import { range } from '$lib/base/numbers';
import { groupText, grundyOf, solveForest, textWithout } from '../model/forest';
import { stalk } from '../model/generate';
import type { Task } from './tasks';

/** The same for two strings that differ only in the order of groups that stand side by side. */
function shapeOf(text: string): string {
  const levels: string[][] = [[]];
  for (const mark of text) {
    if (mark === '(') levels.push([]);
    else {
      const inside = levels.pop() ?? [];
      levels[levels.length - 1].push(`(${inside.sort().join('')})`);
    }
  }
  return levels[0].sort().join('');
}

const valueOf = (text: string) => `the value of ${shapeOf(text)}`;
const exampleLike = (text: string) => `a string of ${text.length} marks worth ${grundyOf(text)}`;
/** A string that is typed is valued, so it could be the one that another question asks about. */
const anyStringLike = (text: string) => `the value of any string of ${text.length} marks`;
const alone = (fact: string): Facts => ({ hides: [fact], shows: [fact] });

export function factsOf(task: Task): Facts {
  // Any three of these four numbers give the fourth.
  if (task.type === 'xor-asked')
    return alone(`the xor of ${[...task.piles, xorOf(task.piles)].sort().join()}`);
  if (task.type === 'mex-asked')
    return alone(`the mex of ${[...new Set(task.reached)].sort().join()}`);

  const { text } = task;
  const forest = solveForest(text);
  if (task.type === 'string-asked') {
    const chainOfHint = stalk(forest.grundy);
    return {
      hides: [exampleLike(text)],
      shows: [exampleLike(text), anyStringLike(text), valueOf(chainOfHint)],
    };
  }
  // A settled tree has a value on every group, and a move is told the value of what it leaves.
  const pairs = range(0, forest.pairs - 1);
  const groups = pairs.map((pair) => groupText(forest, pair));
  const left = task.type === 'move-asked' ? pairs.map((pair) => textWithout(forest, pair)) : [];
  return {
    hides: [valueOf(text), anyStringLike(text)],
    shows: [text, ...groups, ...left].flatMap((valued) => [valueOf(valued), exampleLike(valued)]),
  };
}
