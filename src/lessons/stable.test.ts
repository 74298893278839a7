/** Links and stored marks hold seeds. If these snapshots change, they no longer mean the same. */
import { expect, test } from 'vitest';
import { eventsOf, traceOf } from '$lib/testing/traces';
import { tracers } from './tracers';

test.each(['memory/practice', 'brackets/practice'])('%s draws the same set for a seed', (id) => {
  const tasks = eventsOf(tracers.get(id), '', { seed: 42 });
  expect(tasks.map((task) => JSON.stringify(task))).toMatchSnapshot();
});

test('a seed gives the same deal', () => {
  const { input } = traceOf(tracers.get('memory/deal'), '16', { seed: 42 });
  expect(input.deal.join(' ')).toMatchSnapshot();
});
