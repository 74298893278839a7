import { expect, test } from 'vitest';
import { Progress } from '../../progress/progress.svelte';
import { exercisesOf } from '../../quiz/practice-set';
import { creditSets, scoreOf } from './practice.svelte';

/** Three questions of 4 points: one typed, one of two choices and one of three. */
const practice = {
  drawTasks: () => [0, 2, 3],
  exerciseOf: (count) => ({
    points: 4,
    question: { form: count ? { kind: 'choice', choices: Array(count) } : { kind: 'text' } },
  }),
};

test.each([
  ['aaa', 12],
  ['b00', 2],
  ['c00', 2],
  ['0b0', 0],
  ['00b', 2],
  ['123', 0],
])('the marks %s earn %i points', (marks, points) => {
  expect(scoreOf(exercisesOf(practice, 1), marks)).toEqual({ points, most: 12 });
});

test('two parts of a set, once joined, earn the score of the whole', () => {
  const progress = new Progress();
  const scene = 'test/practice';
  const set = { scene, seed: 1, run: 0, startedAt: 1, workedAt: 1, drafts: [] };
  for (const marks of ['aa0', '00a']) progress.add({ sets: [{ ...set, marks }] });
  creditSets(progress, { id: scene, practice });
  expect(progress.record).toMatchObject({ best: { [scene]: 1 }, read: [scene] });
});
