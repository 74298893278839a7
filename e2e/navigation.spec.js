/** The home page, the header and the search. */
import { expectAccessible } from './support/axe.js';
import { chaptersOf, singleFile } from './support/course.js';
import { button, expectStep, open, ready, visit } from './support/stage.js';
import { expect, test } from './support/test.js';

const headerOf = (page) => page.getByRole('banner');
const dialogOf = (page) => page.getByRole('dialog', { name: 'Search' });

test('the home page plays one figure, and names each problem and each way in', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await visit(page, '');
  const stage = await ready(page);
  await expect(page.locator('[data-scene]')).toHaveCount(1);
  await expect(stage).not.toHaveAttribute('data-step', await stage.getAttribute('data-step'));
  await expect(page.getByRole('article')).toHaveText([
    /STANDUP.*Memory/s,
    /AMR16J.*bracket/s,
    /The classics/,
  ]);
  for (const card of await page.getByRole('article').all())
    await expect(card).toBeInViewport({ ratio: 1 });
  for (const id of [
    'lab/table',
    'lab/compare',
    'lab/game',
    'memory/check',
    'brackets/check',
    'write',
  ])
    await expect(page.locator(`main a[href$="${id}/"]`)).toBeVisible();
});

test('a card continues where the reader left off, and still leads to the chapters', async ({
  page,
}) => {
  await visit(page, 'memory/table/');
  await (await ready(page)).press('End');
  await expect(page).toHaveURL(/step=end$/);
  await page.getByRole('link', { name: 'Chalktrace home' }).click();
  await page.getByRole('link', { name: /^Continue: / }).click();
  await expect(page).toHaveURL(/memory\/table\/#.*step=end$/);
  await page.goBack();
  await page.getByRole('article').first().click();
  await expect(page.locator('main ol a')).toHaveCount(chaptersOf('memory').length);
});

test('every kind of page has the same header, which fits 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const ids = [
    'memory',
    'brackets/peel',
    'lab',
    'lecture',
    'assign',
    'results',
    'homework',
    'progress',
  ];
  const addresses = [
    '',
    'downloads/',
    ...ids.map((id) => `${id}/`),
    singleFile,
    ...ids.map((id) => `${singleFile}#page=${id}`),
  ];
  for (const address of addresses) {
    await page.goto(address);
    const controls = headerOf(page).locator('a:visible, button:visible');
    await expect(controls, address).toHaveText([
      /Chalktrace/,
      'Lessons',
      'Lab',
      'Teaching',
      'Search',
      '',
    ]);
    await expect(controls.last()).toBeInViewport({ ratio: 1 });
    expect((await headerOf(page).boundingBox()).height).toBe(42);
  }
});

test('the menus lead to the chapters, the other lesson and the teachers’ tools', async ({
  page,
}) => {
  const stage = await open(page, 'memory/table', 'input=12');
  const choose = async (menu, href) => {
    await button(headerOf(page), menu).click();
    await expectAccessible(page);
    await headerOf(page).locator(`:popover-open a[href$="/${href}/"]`).click();
  };
  // The page that is open keeps its stage, and its address goes on following it.
  await choose('Lessons', 'memory/table');
  await stage.press('End');
  await expect(page).toHaveURL(/input=12&step=end$/);
  for (const [menu, id] of [
    ['Lessons', 'memory/die'],
    ['Lessons', 'brackets'],
    ['Teaching', 'assign'],
    ['Teaching', 'brackets/teacher'],
  ]) {
    await choose(menu, id);
    // The page that sets homework writes its settings into the fragment.
    await expect(page).toHaveURL(new RegExp(`/${id}/(#|$)`));
  }
});

const OFFLINE_FORMS = {
  async 'the site'(page) {
    const index = page.waitForEvent('requestfinished', (one) => /search\.json$/.test(one.url()));
    await open(page, 'memory/table');
    await index;
    await page.waitForLoadState('networkidle');
  },
  async 'the single file'(page) {
    await page.goto(`${singleFile}#page=memory/table`);
    await ready(page);
  },
};

for (const [form, load] of Object.entries(OFFLINE_FORMS))
  test(`the search of ${form} works offline, by keyboard`, async ({ page, context }) => {
    await load(page);
    await context.setOffline(true);
    await button(page, 'Search').press('Enter');
    const dialog = dialogOf(page);
    const field = dialog.getByRole('searchbox');
    const first = dialog.getByRole('link').first();
    await expect(field).toBeFocused();
    for (const [query, id, words] of [
      ['standup', 'memory', 'STANDUP'],
      ['AMR16J', 'brackets', 'AMR16J'],
      ['expected value', 'memory/branches', 'Taught in'],
      ['Grundy', 'brackets/mex', 'Grundy number'],
      ['xor', 'brackets/nim', '⊕'],
    ]) {
      await field.fill(query);
      await expect(first).toHaveAttribute('href', new RegExp(`${id}/?$`));
      await expect(first).toContainText(words);
    }
    await expectAccessible(page);
    await field.fill('zebra');
    await expect(dialog.getByRole('status')).toHaveText(/^Nothing matches “zebra”/);
    await page.keyboard.press('Escape');
    await expect(button(page, 'Search')).toBeFocused();

    await context.setOffline(false);
    await page.keyboard.press('Enter');
    await page.keyboard.type('mex');
    await expect(dialog.getByRole('status')).toHaveText(/^\d+ results$/);
    await page.keyboard.press('Enter');
    await expect(page.locator('[data-scene="brackets/mex"]')).toBeVisible();
    await expect(dialog).toHaveCount(0);
  });

test('keys in the search neither step the stage nor start presenting', async ({ page }) => {
  const stage = await open(page, 'memory/table', 'step=5');
  await button(page, 'Search').click();
  await page.keyboard.type('four ?');
  for (const key of ['ArrowLeft', 'Home', 'End', 'ArrowDown', 'ArrowRight', 'f', '?'])
    await page.keyboard.press(key);
  await expect(dialogOf(page).getByRole('link').first()).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await expect(dialogOf(page).getByRole('searchbox')).toBeFocused();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await expect(button(page, 'Stop presenting')).toHaveCount(0);
  await expectStep(stage, 5);
});

test('the search says so if its index never came, and tries again', async ({ page, faults }) => {
  await page.route('**/search.json', (route) => route.abort());
  await visit(page, 'memory/');
  await button(page, 'Search').click();
  await expect(dialogOf(page).getByRole('status')).toHaveText(/could not be loaded/);
  await page.keyboard.press('Escape');
  await page.unroute('**/search.json');
  await button(page, 'Search').click();
  await page.keyboard.type('mex');
  await expect(dialogOf(page).getByRole('link').first()).toContainText('mex');
  expect(new Set(faults.splice(0))).toEqual(new Set(['Failed to load resource: net::ERR_FAILED']));
});
