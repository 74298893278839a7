import { expect, test } from 'vitest';
import { linkFaultsOf } from './check-page';
import { pages } from './pages';

const editorials = [...pages.values()].filter(({ id }) => id.endsWith('/editorial'));

test('each lesson on a contest problem has its editorial page', () => {
  expect(editorials.map(({ id }) => id).sort()).toEqual(['brackets/editorial', 'memory/editorial']);
});

test.each(editorials)('every link of $id opens one phrase, with all its options', async (page) => {
  const withoutText = page.links
    .filter(({ fragment }) => fragment && !new URLSearchParams(fragment).has('text'))
    .map((link) => `${link.page}#${decodeURIComponent(link.fragment)} lacks the key "text".`);
  const faults = [...withoutText, ...(await linkFaultsOf(page))];
  if (faults.length > 0) expect.fail(faults.join('\n'));
});

test.each([
  ['memory/table', 'input=8&step=p2-8-1&text', /No phrase of that page shows this moment/],
  ['memory/table', 'input=8&step=cell-6-1&text=zebra', /No phrase/],
  ['memory/recursion', 'input=8&unguarded=p1&step=start&text', /No phrase/],
  ['memory/table', 'input=8&text', /Several phrases show this moment/],
])('a link to %s#%s is refused', async (page, fragment, message) => {
  const faults = await linkFaultsOf({ id: 'test', links: [{ page, fragment }] });
  expect(faults).toEqual([expect.stringMatching(message)]);
});
