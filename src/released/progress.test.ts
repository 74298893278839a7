/** Progress as each released version stored it. */
import { expect, test } from 'vitest';
import { merge } from '$lib/progress/merge';
import { readRecord } from '$lib/progress/read-record';
import { emptyRecord, VERSION } from '$lib/progress/record';
import first from './progress-1.json';

test('version 1 opens whole', () => {
  const record = readRecord(JSON.stringify(first));
  expect(record).toMatchObject({ ...first, version: VERSION });
  expect(readRecord(JSON.stringify(merge(emptyRecord(first.resetAt), record)))).toEqual(record);
});
