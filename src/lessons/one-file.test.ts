/** The two editorials, each written as one Markdown file, and the shelf that is written that way. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { range } from '$lib/base/numbers';
import { editorialOf } from '$lib/features/editorial/recorded';
import { plainRequestFor } from '$lib/features/editorial/text/editorial';
import { proofOf } from '$lib/testing/editorials';
import { runRequest } from '$lib/testing/runs';
import editorials from 'catalogue:editorials';
import { stringsUpTo, valueOf } from './brackets/testing/oracle';
import { expectedMoves } from './memory/model/solve-table';
import { pages } from './pages';

async function solutionIn(path) {
  const { errors, editorial, failures } = await proofOf(readFileSync(path, 'utf8'));
  expect(errors).toEqual([]);
  expect(Object.values(failures)).toMatchObject([{ kind: 'wrong' }]);
  const [solution] = editorial.programs;
  expect(solution.sources.map(({ language }) => language)).toEqual(['python', 'cpp']);
  return async (source, input) =>
    (await runRequest(plainRequestFor(solution, solution.sources[source], input))).output;
}

test('Memory’s file gives the lesson’s expected moves', async () => {
  const outputOf = await solutionIn('src/lessons/classics/memory.md');
  expect(await outputOf(0, '8')).toBe('622/105\n');
  const decks = range(1, 20).map((pairs) => 2 * pairs);
  for (const [at, expected] of expectedMoves(decks).entries())
    expect(Number(await outputOf(1, `${decks[at]}`))).toBeCloseTo(expected, 5);
});

test('the bracket game’s file gives the winner of every string of up to 6 pairs', async () => {
  const outputOf = await solutionIn('src/lessons/brackets/testing/editorial.md');
  const strings = stringsUpTo(6).filter(Boolean);
  const winners = strings.map((text) => (valueOf(text) ? 'ATM\n' : 'Bob\n')).join('');
  for (const source of [0, 1])
    expect(await outputOf(source, [strings.length, ...strings].join('\n'))).toBe(winners);
});

describe.each([...editorials])('%s', (id, recorded) => {
  test('has both languages, a brute force, a format, a mistake that fails and a question', () => {
    const { programs } = editorialOf(recorded);
    const { solves, format } = programs.find(({ role }) => role === 'brute');
    expect(format).toBeDefined();
    expect(programs.find(({ name }) => name === solves).sources).toHaveLength(2);
    expect(programs.find(({ role }) => role === 'mistake')).toMatchObject({
      solves,
      failure: { kind: 'wrong' },
    });
    expect(pages.get(id).html).toContain('class="ask"');
  });
});
