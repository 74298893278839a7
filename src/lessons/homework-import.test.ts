import { expect, test } from 'vitest';
import { readAssignment, storageIdOf } from '$lib/features/homework/assignment/assignment';
import { HAND_IN_FORMAT } from '$lib/features/homework/assignment/hand-in';
import {
  storedAttempts,
  prepareAttemptImport,
} from '$lib/features/homework/student/stored-attempts';
import { workStorage } from '$lib/base/storage';
import { bank } from './test-bank';

test('stored work that cannot be read is set aside before an import takes its place', () => {
  const link = 'v=1&title=Nim&kinds=brackets.xor.1&hints=1&own=0&id=aaaaaaabbbbbbb';
  const assignment = readAssignment(link);
  const key = `chalktrace:homework:${storageIdOf(assignment)}:a`;
  const newer = JSON.stringify({ format: HAND_IN_FORMAT, version: 99 });
  workStorage().write(key, newer);
  const handIn = { format: HAND_IN_FORMAT, version: 1, assignment: link, name: 'A', work: 'w' };
  prepareAttemptImport({ ...handIn, answers: [['98']] }, bank)();
  expect(storedAttempts(assignment)).toMatchObject([{ answers: [['98']] }]);
  expect(workStorage().read(`chalktrace:unreadable:${key}`)).toBe(newer);
});
