/** Assignment links and hand-ins of version 1 must always mean the same. */
import { expect, test } from 'vitest';
import { readAssignment } from '$lib/homework/assignment';
import { fromText } from '$lib/homework/gather';
import { resultsOf } from '$lib/homework/results';
import { bank } from '../lessons/test-bank';

const KINDS = {
  memory: ['p1', 'moves', 'reads', 'p23', 'p4', 'table', 'cell', 'deal'],
  brackets: ['xor', 'mex', 'winner', 'value', 'labels', 'move', 'large', 'string'],
};

test('a link gives the questions that it always gave', async () => {
  const lines = Object.entries(KINDS).flatMap(([lesson, kinds]) =>
    [0, 1].flatMap((own) => {
      const link = `v=1&kinds=${kinds.map((kind) => `${lesson}.${kind}.2`).join('_')}&hints=1&own=${own}&id=aaaaaaabbbbbbb`;
      const questions = bank.questionsFor(readAssignment(link), 'É Student');
      return [link, ...questions.map(({ points, task }) => `${points} ${JSON.stringify(task)}`)];
    }),
  );
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('assignments-1.txt');
});

test('a code of version 1 is read and marked', () => {
  const { students, problems } = resultsOf(
    fromText(
      'CT1.JY5BCoMwEEWvUmbhKkrtoqCQK3TTpbiIJq1Dkgkk0RRKD9Bz9WId8S-G4fP_47_hEaJXGXqYF-Vsjmo29aJI10ggYDMxYSDoWwEqJXySN7SnN9lWGbMz8oa-skg6yYnL1uTUvEJsLtWClBPHQiG-qKU6NB1iOilvmPX7nu551TtYQAnRslda_hWlwgOgHwa4wigG6DoQtDon4Azj-PkD.11biieu',
    ),
    bank,
  );
  expect([problems, students[0].name, students[0].points]).toEqual([[], 'É Student', 3]);
});
