/** A link or an embed of the reader's program shows that program, and never another. */
import { iframe, script } from './support/embeds.js';
import { choose, edit, FIBONACCI, inputOf, keysFor, paste, ran, run } from './support/lab.js';
import { holdBack } from './support/loading.js';
import { button, enter, open, ready, visit } from './support/stage.js';
import { expect, test } from './support/test.js';

const KEYS = keysFor(FIBONACCI, { input: '10', step: 'end' });
const element = `<chalk-trace scene="lab/table" input="10" step="end" options="${keysFor(FIBONACCI)}"></chalk-trace>`;
const isPython = ({ pathname }) => pathname.includes('/python/');
const codeOf = (stage) =>
  stage.getByRole('group', { name: /^Code/ }).or(stage.locator('[data-program]'));

async function expectNoExample(stage) {
  await expect(stage.locator('[data-caption]')).toContainText('once the program has run');
  await expect(stage).toHaveAttribute('data-steps', '0');
  await expect(stage).not.toHaveAttribute('data-result');
  await expect(stage).not.toContainText(/Knapsack|Kayles|An example|Your program/);
  await expect(stage.locator('.drawing')).toHaveCount(0);
}

for (const id of ['lab/table', 'lab/game', 'memory/check', 'brackets/check'])
  test(`${id} shows no example before its script, nor while Python starts`, async ({ page }) => {
    await holdBack(page, isPython);
    const release = await holdBack(page, ({ pathname }) => /_app.*\.js$/.test(pathname));
    await page.goto(`${id}/#${KEYS}`, { waitUntil: 'commit' });
    const stage = page.locator('[data-scene]');
    await expect(stage).toBeVisible();
    expect((await stage.innerText()).trim()).toBe('');
    release();
    await expect(stage.getByText('Fetching Python')).toBeVisible();
    await expectNoExample(stage);
    await expect(codeOf(stage)).toContainText('fib[i - 1]');
  });

test('a program that is stopped or refused keeps the stage, and its link', async ({ page }) => {
  const release = await holdBack(page, isPython);
  await visit(page, `lab/table/#${KEYS}`);
  const stage = page.locator('[data-scene]');
  await button(stage, 'Stop').click();
  await expectNoExample(stage);
  release();
  await button(stage, 'Try again').click();
  await expect(await ready(page)).toHaveAttribute('data-result', '55');

  await page.evaluate((keys) => (location.hash = keys), keysFor('x = 1\nfor fib'));
  await expect(stage.getByRole('alert')).toContainText('Line 2: SyntaxError');
  await enter(stage, '3');
  await expectNoExample(stage);
  await expect(stage.locator('.cm-fault')).toHaveText('for fib');
  await expect(page).toHaveURL(/input=3&program=x/);
});

test('a link that is cut short shows no example, until one is chosen', async ({ page }) => {
  await visit(page, 'lab/table/#code=y1OwVcjMK9HIzCsoLdHQ1');
  const stage = await ran(page);
  await expect(stage.getByRole('alert')).toContainText('cut short');
  await expectNoExample(stage);
  await choose(stage, 'The knapsack');
  await expect(stage.locator('[data-reading]')).toHaveText('The knapsack');
});

test('a reload that loses a huge input keeps the program', async ({ page }) => {
  const stage = await open(page, 'lab/table');
  const editor = await edit(stage);
  await paste(editor, FIBONACCI);
  const buffer = Buffer.from(`10\n${'1 '.repeat(3_000_000)}`);
  await stage
    .locator('[type=file]')
    .setInputFiles({ name: 'in.txt', mimeType: 'text/plain', buffer });
  await expect(inputOf(editor)).toHaveValue(/^6,000,003 characters/);
  await run(stage);
  await expect(page).toHaveURL(/kept=.*program=n/);

  await page.reload();
  await expect(stage.getByRole('alert')).toContainText('no longer holds it');
  await expectNoExample(stage);
  await expect(inputOf(editor)).toHaveValue(/^6,000,003 characters/);
  await button(editor, 'Clear').click();
  await enter(stage, '10');
  await stage.press('End');
  await expect(stage).toHaveAttribute('data-result', '55');
});

test('an element runs and edits it from an origin that sends no CORS header @firefox', async ({
  page,
  host,
  site,
}) => {
  await host(script(site) + element.replace('<chalk-trace', '<chalk-trace edit'));
  // An element that is moved starts again from what was on stage.
  await expect(page.locator('[data-scene]')).toBeVisible();
  await page.locator('chalk-trace').evaluate((moved) => document.body.prepend(moved));
  const stage = await ready(page);
  await expect(stage).toHaveAttribute('data-result', '55');
  await expect(await edit(stage)).toContainText('fib[i - 1]');
});

test('so does an iframe, even in a sandbox', async ({ page, host, site }) => {
  const frame = iframe(site, `scene=lab/table&${KEYS}`);
  await host(frame + frame.replace('<iframe', '<iframe sandbox="allow-scripts"'));
  for (const form of await page.locator('iframe').all())
    await expect(await ready(form.contentFrame())).toHaveAttribute('data-result', '55');
});

test('an embed whose Python is missing says where it looked', async ({
  page,
  host,
  site,
  faults,
}) => {
  await page.route(isPython, (route) => route.fulfill({ status: 404 }));
  await host(script(site) + element);
  const stage = await ran(page);
  await expect(stage.getByRole('alert')).toContainText(`${site}python/`);
  await expectNoExample(stage);
  expect(faults.splice(0)).toEqual([
    'Failed to load resource: the server responded with a status of 404 (Not Found)',
  ]);
});
