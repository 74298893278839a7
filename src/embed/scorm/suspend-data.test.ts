import { expect, test } from 'vitest';
import { emptyRecord, LONGEST_FRAGMENT } from '$lib/progress/record';
import { range } from '$lib/base/numbers';
import { readSuspendData, writeSuspendData } from './suspend-data';

test('the fullest record fits 4,096 characters, with its score, newest set and name', () => {
  const scene = 'brackets/practice';
  const drafts = [{ question: 1, text: '（'.repeat(400), at: 2e12 }];
  const record = {
    ...emptyRecord(),
    read: range(1, 14).map((chapter) => `brackets/subtraction${chapter}`),
    places: [{ page: scene, fragment: 'x'.repeat(LONGEST_FRAGMENT), at: 2e12 }],
    best: { [scene]: 29 / 30 },
    sets: range(1, 60).map((set) => ({
      scene,
      seed: 4e9 + set,
      run: 0,
      startedAt: 2e12,
      workedAt: 2e12,
      marks: 'abcabcab',
      drafts,
    })),
  };
  const text = writeSuspendData(record, 'brackets', 'name');
  expect(`${text} `).toMatch(/^[ -~]{3000,4096}$/);
  const newest = { ...record.sets[0], drafts: [] };
  const read = readSuspendData(text);
  expect([read.attempt, read.record.best, read.record.sets[0]]).toEqual([
    'name',
    record.best,
    newest,
  ]);
});
