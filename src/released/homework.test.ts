/** Assignment links and hand-ins of a released version must always mean the same. */
import { expect, test } from 'vitest';
import { idOf, readAssignment } from '$lib/features/homework/assignment/assignment';
import { entriesFromText } from '$lib/features/homework/results/read-entries';
import { resultsOf } from '$lib/features/homework/results/results';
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

test('a link of version 2 gives the questions that it always gave', async () => {
  const crowded = [
    'memory.p1.4_memory.moves.1_memory.p23.4_memory.p4.4_memory.cell.3_memory.deal.4',
    'brackets.winner.4_brackets.value.4_brackets.move.4_brackets.large.4_brackets.string.4',
  ];
  const oneOfEach = Object.entries(KINDS).map(([lesson, kinds]) =>
    kinds.map((kind) => `${lesson}.${kind}.1`).join('_'),
  );
  const lines = [...oneOfEach, ...crowded].flatMap((kinds) =>
    [0, 1].flatMap((own) => {
      const link = `v=2&kinds=${kinds}&hints=1&own=${own}&id=${'ab'.repeat(12)}`;
      const questions = bank.questionsFor(readAssignment(link), 'É Student');
      return [
        link,
        ...questions.map(
          ({ points, rules, task }) =>
            `${points} ${rules.tries} ${rules.shareLeft} ${JSON.stringify(task)}`,
        ),
      ];
    }),
  );
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('assignments-2.txt');
});

test('a key of version 1 gives the id that it always gave', () => {
  expect(idOf('1x9k2f0a1b2c3k3j2h1g', 1)).toBe('0bg4pb30yqeknk');
});

test('a code of version 2 is read and marked', () => {
  const { students } = resultsOf(
    entriesFromText(
      'CT2XAbU47DsIwDL0K8tCFgmiBpVIWNmYGBsTgNi6N0jpSnLYD4gCci4vhihVZsp6eX2T5PaEMcMEEFTYe9TxEb2nTIduMYcpgoigsMVZkDirgHD8TL92TKLLnUk7kSX1fUX1846tmFr1npJsZ8dMcVtkneMkpsjCzLqdNVjX2H01jHEi9PX1X2VJY12CcpBfuhs9SCFEnOIX0vEOi7ps9vZAx1ZZZJm1K1S3G499n8Mp1HCX2v74XZ06943tw',
    ),
    bank,
  );
  expect(students).toMatchObject([{ name: 'É Student', gradebookId: 's1', points: 1 }]);
});

test('a code of version 1 is read and marked', () => {
  const { students, problems } = resultsOf(
    entriesFromText(
      'CT1.JY5BCoMwEEWvUmbhKkrtoqCQK3TTpbiIJq1Dkgkk0RRKD9Bz9WId8S-G4fP_47_hEaJXGXqYF-Vsjmo29aJI10ggYDMxYSDoWwEqJXySN7SnN9lWGbMz8oa-skg6yYnL1uTUvEJsLtWClBPHQiG-qKU6NB1iOilvmPX7nu551TtYQAnRslda_hWlwgOgHwa4wigG6DoQtDon4Azj-PkD.11biieu',
    ),
    bank,
  );
  expect([problems, students[0].name, students[0].points]).toEqual([[], 'É Student', 3]);
});
