/** The lab depends on the log alone: not on who wrote it, nor on what stands next to what. */
import { expect, test } from 'vitest';
import { seeded } from '$lib/base/random';
import { languageWithId } from '$lib/languages';
import { requestFor } from '$lib/program';
import { replayText } from '$lib/program/testing/replay-text';
import { scrambled } from '$lib/program/testing/scramble';
import { runRequest } from '$lib/testing/runs';
import { HABITS } from '../testing/habits';

test.each(Object.entries(HABITS))('%s means the same with other neighbours', async (_, habit) => {
  const request = requestFor(languageWithId('python'), 'table', { input: '', ...habit });
  const log = await runRequest(request);
  const text = replayText(log, request);
  expect(text).toContain(' <- ');
  expect(replayText(scrambled(log, seeded(1)), request)).toBe(text);
});

test('Python writes no container into a record that has none', async () => {
  const program = 'def f():\n    yield max(1, 2, 3)\ndef g():\n    return list(f())';
  const log = await runRequest(
    requestFor(languageWithId('python'), 'table', { program, input: '', call: 'g()' }),
  );
  const { sites } = JSON.parse(log.head);
  const roles = [...log.sites].map((site) => sites[site].role);
  expect(roles).toEqual(expect.arrayContaining(['start', 'resume', 'choice']));
  const withContainer = roles.filter((_, record) => log.containerIds[record] !== 0);
  expect(withContainer).toEqual([]);
});
