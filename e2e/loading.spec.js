import { gzipped, holdBack, settled, shiftInStages, SIZES } from './support/loading.js';
import { button, download, expectStep, lookOf, open, ready, seek } from './support/stage.js';
import { expect, test } from './support/test.js';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './support/course.js';

const chunks = 'immutable/chunks';
const katexChunk = readdirSync(join(build, '_app', chunks)).find((name) =>
  readFileSync(join(build, '_app', chunks, name), 'utf8').includes('KaTeX parse error'),
);
const isKatex = ({ pathname }) => pathname.endsWith(`${chunks}/${katexChunk}`);
const formulaOf = (page) => page.getByRole('group', { name: 'Formula' });

for (const size of SIZES) {
  test(`words and picture show from the page alone, in 60 kB, at ${size.width} px`, async ({
    page,
  }) => {
    await page.setViewportSize(size);
    const release = await holdBack(page, ({ pathname }) => !pathname.endsWith('/'));
    const response = await page.goto('memory/table/', { waitUntil: 'commit' });
    expect(gzipped(await response.body())).toBeLessThanOrEqual(60_000);

    await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
    await expect(page.locator('[data-cell]:visible').first()).toBeInViewport();
    await expect(page.locator('[data-caption]')).toBeInViewport();
    await expect(page.locator('.prose p').first()).toBeInViewport();
    await expect(page.locator('.formula .katex-html').first()).toBeAttached();
    release();
    await ready(page);
  });

  test(`the fonts and the script shift the page little, at ${size.width} px`, async ({ page }) => {
    await page.setViewportSize(size);
    expect(await shiftInStages(page, 'memory/table/')).toBeLessThan(0.05);
    await page.evaluate(() => localStorage.setItem('chalktrace:editor-share', '30'));
    expect(await shiftInStages(page, 'lab/table/')).toBeLessThan(0.05);
  });
}

test('a stage steps before KaTeX comes, and shows no other step’s formula', async ({ page }) => {
  const expected = await lookOf(await open(page, 'memory/table', 'step=30'));
  await page.goto('about:blank');
  const release = await holdBack(page, isKatex);
  await page.goto('memory/table/');
  const stage = page.locator('[data-status=ready]');
  await expectStep(stage, 0);
  await expect(formulaOf(page)).toContainText('expected moves left');

  await seek(stage, 30);
  await expect(formulaOf(page)).toHaveText('');
  release();
  await expect.poll(() => lookOf(stage)).toEqual(expected);
});

test('a stage says so if KaTeX never comes', async ({ page, faults }) => {
  await page.route(isKatex, (route) => route.abort());
  await seek(await open(page, 'memory/table'), 30);
  await expect(formulaOf(page)).toHaveText(/could not be fetched/);
  expect(faults.splice(0)).toEqual(['Failed to load resource: net::ERR_FAILED']);
});

test('stepping never blanks the formula, nor waits for a font', async ({ page }) => {
  const stage = await open(page, 'memory/table');
  await settled(page);
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await formulaOf(page).evaluate((formula) => {
    window.blanks = 0;
    const check = () => (window.blanks += !formula.querySelector('.katex-html'));
    new MutationObserver(check).observe(formula, { childList: true, subtree: true });
  });
  for (let step = 25; step < 35; step++) {
    await seek(stage, step);
    await ready(page);
  }
  expect(await page.evaluate(() => window.blanks)).toBe(0);
  expect(fetched).toEqual([]);
});

test('a figure saved after moving to another page has its fonts', async ({ page }) => {
  await page.goto('memory/');
  await settled(page);
  await page.getByRole('main').getByRole('link', { name: 'The table, cell by cell' }).click();
  const stage = await ready(page);
  await button(stage, 'Share').click();
  const saved = await download(page, () => stage.getByText('SVG').click());
  // Every WOFF2 file starts with these bytes.
  expect(readFileSync(await saved.path(), 'utf8')).toContain('base64,d09GMg');
});

for (const id of ['memory/table', 'assign'])
  test(`${id} takes no typing that its script would then lose`, async ({ page }) => {
    const release = await holdBack(page, ({ pathname }) => pathname.endsWith('.js'));
    await page.goto(`${id}/`, { waitUntil: 'commit' });
    const field = page.getByRole('textbox').first();
    await expect(field).not.toBeEditable();
    release();
    await field.fill('12');
    await expect(page).toHaveURL(/(input|title)=12/);
  });
