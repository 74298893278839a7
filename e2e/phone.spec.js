/** Text and picture share a phone's screen, and a finger works one way everywhere. */
import { edit } from './support/lab.js';
import {
  button,
  enter,
  expectStep,
  frames,
  open,
  speedList,
  stepOf,
  toggleStepsMenu,
  visit,
} from './support/stage.js';
import { expect, test } from './support/test.js';

test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

const phraseTo = (page, moment) => page.locator(`a.moment[data-fragment$="step=${moment}"]`);

/** Scrolls as a reader does, until a phrase has just passed the line that they are taken to be reading. */
async function readOn(page, phrase) {
  const distance = await phrase.evaluate((link) => {
    const top = document.querySelector('[data-scene]').getBoundingClientRect().height - 84;
    return link.getClientRects()[0].top - (innerWidth < innerHeight ? top + 70 : 130);
  });
  const before = await page.evaluate(() => scrollY);
  await page.mouse.move(100, 300);
  await page.mouse.wheel(0, distance);
  await page.waitForFunction((from) => scrollY !== from, before);
}

for (const [way, viewport] of [
  ['upright', { width: 375, height: 667 }],
  ['on its side', { width: 667, height: 375 }],
]) {
  test(`${way}, scrolling the text brings the stage along, both ways`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const stage = await open(page, 'memory/table');
    for (const moment of ['p3-6-1', 'p4-4-1', 'p1-6-1']) {
      const phrase = phraseTo(page, moment);
      await readOn(page, phrase);
      await expect(page).toHaveURL(new RegExp(`step=${moment}$`));
      await expect(phrase).toHaveAttribute('aria-current', 'true');
      for (const part of ['[data-figure]', '[data-caption]', '.transport'])
        await expect(stage.locator(part)).toBeInViewport({ ratio: 0.98 });
      const isOnTop = await phrase.evaluate((link) => {
        const [{ x, y }] = link.getClientRects();
        return link.contains(document.elementFromPoint(x + 4, y + 8));
      });
      expect(isOnTop).toBe(true);
    }
    expect((await stage.locator('.transport').boundingBox()).height).toBeLessThan(48);
  });
}

test('what the screen folds away is one press off, wherever the text is', async ({ page }) => {
  const stage = await open(page, 'memory/table');
  await readOn(page, phraseTo(page, 'p4-4-1'));
  await expect(stage.locator('textarea')).not.toBeInViewport();
  await button(stage, 'Input and all controls').tap();
  await toggleStepsMenu(stage);
  for (const control of [stage.locator('textarea'), button(stage, 'End'), speedList(stage)])
    await expect(control).toBeInViewport({ ratio: 1 });
  await button(stage, 'Formula').tap();
  await expect(stage.getByRole('group', { name: 'Formula' })).toBeInViewport({ ratio: 0.98 });
  await button(stage, 'Input and all controls').tap();
  await button(stage, 'Predict').tap();
  await expect(stage.locator('[data-figure]')).toBeInViewport({ ratio: 0.98 });
});

test('scrolling never replaces the reader’s own input or game, and a tap does', async ({
  page,
}) => {
  await page.clock.install();
  for (const [id, fragment, phrase] of [
    ['memory/table', 'input=12&step=9', phraseTo(page, 'p3-6-1')],
    ['brackets/nim', 'input=3 5 4&moves=1-1&step=1', phraseTo(page, 'choose')],
  ]) {
    const stage = await open(page, id, fragment);
    const text = await stage.locator('textarea').inputValue();
    const step = await stepOf(stage);
    await readOn(page, phrase);
    await frames(page);
    await page.clock.runFor(1000);
    await expect(stage.locator('textarea')).toHaveValue(text);
    await expectStep(stage, step);
    await phrase.tap();
    await expect(stage.locator('textarea')).not.toHaveValue(text);
  }
});

test('a tap on a filled cell shows what it reads and what reads it, and only a second goes there', async ({
  page,
}) => {
  for (const id of ['table', 'recursion', 'erratum']) {
    const stage = await open(page, `memory/${id}`, 'step=cell-8-0');
    const step = await stepOf(stage);
    const cell = stage.locator('[data-cell="6-1"]').first();
    await cell.tap();
    // D[6,1] has four branches, and is read by D[8,2]'s P1 and D[8,1]'s P2 and P3.
    await expect(stage.locator('svg.pane').first().locator('.shaft')).toHaveCount(7);
    await expectStep(stage, step);
    await cell.tap();
    await expect(page).toHaveURL(/step=cell-6-1$/);
  }
});

test('in every game the first tap shows a move, and the second makes it', async ({ page }) => {
  for (const [id, target] of [
    ['play', '[data-node="0"]'],
    ['nim', '.coin.active >> nth=-1'],
    ['subtraction', '.coin.active >> nth=-1'],
    ['coin', '[data-square="7-2"]'],
    ['kayles', '[data-pins="5-6"]'],
  ]) {
    const stage = await open(page, `brackets/${id}`);
    await stage.locator(target).tap();
    await expect(button(stage, 'Make this move')).toBeVisible();
    await expect(page).not.toHaveURL(/moves=\d/);
    await stage.locator(target).tap();
    await expect(page).toHaveURL(/moves=\d/);
  }
});

test('a quick double tap shows a move and makes it', async ({ page }) => {
  const stage = await open(page, 'brackets/play');
  const { x, y, width, height } = await stage.locator('[data-node="0"]').boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(page).toHaveURL(/moves=\d/);
});

test('no field is so small that the page zooms to it', async ({ page, context }) => {
  await context.route('**/python/worker.js', () => {});
  async function expectLargeFields() {
    const fields = page.locator('select, textarea, [contenteditable], input:not([type=file])');
    const sizes = await fields.evaluateAll((all) =>
      all.map((field) => parseFloat(getComputedStyle(field).fontSize)),
    );
    expect(sizes.length).toBeGreaterThan(0);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
  }
  for (const path of ['assign/#title=A', 'results/', 'lecture/', 'memory/practice/']) {
    await visit(page, path);
    await expectLargeFields();
  }
  const stage = await open(page, 'memory/table');
  await button(stage, 'Share').tap();
  await button(stage, 'Embed…').tap();
  await expect(stage.getByRole('textbox', { name: 'Snippet' })).toBeVisible();
  await expectLargeFields();

  // On its side a phone is as wide as a small laptop's window.
  await page.setViewportSize({ width: 932, height: 430 });
  await edit(await open(page, 'lab/table', 'example=sushi'));
  await expectLargeFields();
});

test('a refusal is never left out of sight', async ({ page }) => {
  const stage = await open(page, 'memory/table');
  await enter(stage, '7');
  await readOn(page, phraseTo(page, 'p4-4-1'));
  await expect(stage.getByRole('alert')).toBeInViewport({ ratio: 1 });
});

test('a step of the editorial opens its picture together with its sentence', async ({ page }) => {
  await visit(page, 'brackets/editorial/');
  await page.getByRole('link', { name: 'Here is the proof, on numbers' }).tap();
  const phrase = phraseTo(page, 'claim');
  await expect(phrase).toHaveAttribute('aria-current', 'true');
  await expect(phrase).toBeInViewport();
  await expect(page.locator('[data-caption]')).toContainText('are worth 5 and 3');
  const { y, height } = await page.locator('[data-scene]').boundingBox();
  expect((await phrase.boundingBox()).y).toBeGreaterThan(y + height);
});
