/** Links and stored marks hold seeds. If these snapshots change, they no longer mean the same. */
import { expect, test } from 'vitest';
import { eventsOf, traceOf } from '$lib/testing/traces';
import tracers from 'catalogue:tracers';

const setOf = (id) =>
  eventsOf(tracers.get(id), '', { seed: 42 })
    .map((task) => JSON.stringify(Object.values(task)).replaceAll('"', ''))
    .join('\n');

test('a seed gives the same Memory set', () => {
  expect(setOf('memory/practice')).toMatchInlineSnapshot(`
    "[chance-asked,{cards:8,known:1},1,1]
    [moves-asked,[0,1,0,2,2,3,1,3],2]
    [reads-asked,{cards:8,known:2},3]
    [chance-asked,{cards:12,known:3},2,4]
    [chance-asked,{cards:8,known:2},4,5]
    [table-asked,{cards:4,known:0},6]
    [cell-asked,{cards:10,known:2},7]
    [deal-asked,[0,1,2,1,2,3,0,3],7,8]
    [set-finished]"
  `);
});

test('a seed gives the same bracket set', () => {
  expect(setOf('brackets/practice')).toMatchInlineSnapshot(`
    "[xor-asked,[1,6,3],1]
    [mex-asked,[2,5,7,8],15,[0,0,2,3],2]
    [winner-asked,()(()()),3]
    [value-asked,()((())()()),false,4]
    [labels-asked,()()()(()(())),5]
    [move-asked,()()(()())(()),6]
    [value-asked,(())(((()))((())))()(),true,7]
    [string-asked,()(()(())()),8]
    [set-finished]"
  `);
});

test('a seed gives the same deal', () => {
  const { input } = traceOf(tracers.get('memory/deal'), '16', { seed: 42 });
  expect(input.deal.join(' ')).toMatchInlineSnapshot(`"2 0 7 3 7 5 3 6 5 4 2 6 0 4 1 1"`);
});
