/** What every lesson's scene says when its field is emptied. */
import { expect, test } from 'vitest';
import { range } from '$lib/base/numbers';
import { attempt } from '$lib/testing/traces';
import { loadParts, sceneIds } from '.';

const scenes = await Promise.all(sceneIds.map(async (id) => [id, (await loadParts(id)).scene]));
/** A program may well read nothing. */
const withField = scenes.filter(([, { field, tracer }]) => field && !tracer.prepare);

test.each(withField)('%s says what to type, with an example that it accepts', (_, { tracer }) => {
  const { message } = attempt(tracer, '').refusal;
  expect(message).toMatch(/^Type .+(such as|as in) .+\.$/);
  // Further examples may follow the first, each after a comma.
  const parts = message.match(/(?:such as|as in) (.+)\.$/)[1].split(', ');
  const examples = range(1, parts.length).map((count) => parts.slice(0, count).join(', '));
  expect(examples.filter((text) => attempt(tracer, text).recording)).not.toEqual([]);
});
