import { expect, test } from 'vitest';
import { readRecord } from '$lib/progress/read-record';
import { emptyRecord, LONGEST_FRAGMENT } from '$lib/progress/record';
import { range } from '$lib/trace/numbers';
import { suspended } from './lms';

test('the fullest record fits 4,096 characters, with its score and newest set', () => {
  const scene = 'brackets/practice';
  const record = {
    ...emptyRecord(),
    read: range(1, 14).map((chapter) => `brackets/subtraction${chapter}`),
    places: [{ page: scene, fragment: 'x'.repeat(LONGEST_FRAGMENT), at: 2e12 }],
    best: { [scene]: 29 / 30 },
    sets: range(1, 30).map((set) => ({
      scene,
      seed: 4e9 + set,
      startedAt: 2e12,
      marks: 'abcabcab',
    })),
  };
  const text = suspended(record, 'brackets');
  expect(text.length).toBeLessThanOrEqual(4096);
  const { best, sets } = readRecord(text);
  expect([best, sets[0]]).toEqual([record.best, record.sets[0]]);
});
