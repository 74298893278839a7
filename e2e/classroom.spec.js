import { PDFDocument } from 'pdf-lib';
import { tasksOf } from './support/answers.js';
import { ONLY_IN_FULL } from './support/breadth.js';
import { chaptersOf } from './support/course.js';
import {
  button,
  expectStep,
  open,
  speedList,
  stepOf,
  toggleStepsMenu,
  visit,
} from './support/stage.js';
import { expect, test } from './support/test.js';

for (const lesson of ['memory', 'brackets']) {
  test(`the ${lesson} lesson is presented with PageDown alone`, ONLY_IN_FULL, async ({ page }) => {
    await visit(page, `${lesson}/`);
    await page.keyboard.press('f');
    await expect(button(page, 'Stop presenting')).toBeVisible();
    const visited = new Set();
    const isAtEnd = async () =>
      visited.has(`${lesson}/practice`) && (await page.locator('[data-score]').isVisible());
    for (let presses = 0; !(await isAtEnd()); presses++) {
      expect(presses).toBeLessThan(1500);
      await page.keyboard.press('PageDown');
      visited.add(page.url().match(/(\w+\/[\w-]+)\/(#|$)/)[1]);
    }
    expect([...visited].filter((id) => id.startsWith(lesson))).toEqual(chaptersOf(lesson));
  });
}

for (const [width, height] of [
  [1024, 768],
  [1920, 1080],
]) {
  test(`presenting fills ${width}×${height} with a large stage`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const stage = await open(page, 'memory/table', 'step=p3-6-1');
    await page.keyboard.press('f');
    await expect.poll(async () => (await stage.boundingBox()).width).toBeGreaterThan(0.97 * width);
    await expect(stage).toBeInViewport({ ratio: 0.999 });
    const size = await stage
      .locator('[data-caption]')
      .evaluate(
        (p) =>
          (parseFloat(getComputedStyle(p).fontSize) * p.getBoundingClientRect().width) /
          p.offsetWidth,
      );
    expect(size).toBeGreaterThan(height / 42);
  });
}

test('a teacher can blank the screen, list the keys and ask the room', async ({ page }) => {
  const stage = await open(page, 'memory/table', 'step=p4-6-1');
  const step = await stepOf(stage);
  await page.keyboard.press('f');
  await page.keyboard.press('b');
  const blank = page.getByRole('button', { name: /screen is blank/ });
  const { x, y, width, height } = await blank.boundingBox();
  expect([x, y, width, height].map(Math.round)).toEqual([0, 0, 1280, 720]);
  await page.keyboard.press('b');
  await page.keyboard.press('?');
  await button(page.getByRole('dialog', { name: 'Keys' }), 'Close').click();
  await page.keyboard.press('h');
  await expect(stage).toContainText('What is D[6,1]?');
  await page.keyboard.press('PageDown');
  await expect(stage).toContainText('58/15');
  await page.keyboard.press('PageUp');
  await expectStep(stage, step - 1);
});

async function present(page, id, fragment) {
  const stage = await open(page, id, fragment);
  await page.keyboard.press('f');
  await expect(button(page, 'Stop presenting')).toBeVisible();
  return stage;
}

test('H keeps the next value from the figure too', async ({ page }) => {
  const stage = await present(page, 'memory/branches');
  await page.keyboard.press('h');
  const shown = () => stage.locator('[data-figure], [data-caption]').allTextContents();
  for (let presses = 0; !/1\s*\/?\s*5/.test(String(await shown())); presses++) {
    expect(presses).toBeLessThan(12);
    const before = await stepOf(stage);
    await page.keyboard.press('PageDown');
    // A press that moves on only asks. It takes another to show the value.
    if ((await stepOf(stage)) > before)
      expect(String(await shown())).toMatch(/^(?!.*1\s*\/?\s*5).*Next step/s);
  }
});

test('a chapter is as it was left when the teacher pages back to it', async ({ page }) => {
  const stage = await present(page, 'memory/table', 'input=10&step=end');
  await page.keyboard.press('PageDown');
  await expect(stage).toHaveAttribute('data-scene', 'memory/choices');
  await page.keyboard.press('PageUp');
  await expect(stage).toHaveAttribute('data-scene', 'memory/table');
  await page.keyboard.press('i');
  await expect(stage.locator('textarea')).toHaveValue('10');
});

test('a practice set that is presented is nobody’s work', async ({ page }) => {
  const stage = await present(page, 'brackets/practice');
  while (!(await stage.locator('[data-score]').isVisible())) await page.keyboard.press('PageDown');
  await expect(stage).not.toContainText(/0 of \d|0\/\d/);
  await button(page, 'Stop presenting').click();
  await expect(stage.getByRole('button', { name: 'Answer it' })).toHaveCount(8);
  await visit(page, 'progress/');
  const { sets } = await page.evaluate(() => JSON.parse(localStorage['chalktrace:progress']));
  expect(sets).toEqual([]);
});

test('the teacher’s keys work after typing a deck, and after the Speed list', async ({ page }) => {
  const stage = await present(page, 'memory/table');
  const blank = page.getByRole('button', { name: /screen is blank/ });
  await page.keyboard.press('i');
  await page.keyboard.type('6');
  await expect(stage.locator('[data-reading]')).toContainText('6 cards');
  await page.keyboard.press('Enter');
  await page.keyboard.press('b');
  await expect(blank).toBeVisible();
  await page.keyboard.press('.');
  await expect(blank).toBeHidden();
  await expect(stage.locator('textarea')).toHaveValue('6');
  await toggleStepsMenu(stage);
  await speedList(stage).focus();
  await speedList(stage).selectOption({ index: 0 });
  await page.keyboard.press('h');
  await expect(button(page, 'Ask the room')).toHaveAttribute('aria-pressed', 'true');
});

for (const lesson of ['memory', 'brackets']) {
  test(`the ${lesson} worksheet prints its key on a page of its own`, async ({ page }) => {
    const pagesOn = async (format) =>
      (await PDFDocument.load(await page.pdf({ format }))).getPageCount();
    await page.goto(`${lesson}/worksheet/#seed=12`);
    await expect(page.locator('[data-sheet=key]')).toContainText('Set 12');
    expect([await pagesOn('A4'), await pagesOn('Letter')]).toEqual([3, 3]);
    await page.locator('[data-sheet=key]').evaluate((key) => key.remove());
    expect([await pagesOn('A4'), await pagesOn('Letter')]).toEqual([2, 2]);
  });
}

test('a worksheet asks its seed’s questions, and only its key has the answers', async ({
  page,
}) => {
  const { text } = tasksOf('brackets', 77).find(({ type }) => type === 'labels-asked');
  await page.goto('brackets/worksheet/#seed=77');
  const [asked, solved] = ['questions', 'key'].map((sheet) =>
    page.locator(`[data-sheet=${sheet}]`),
  );
  for (const sheet of [asked, solved])
    await expect(sheet.locator(`[aria-label="The string: ${text}"]`).first()).toBeAttached();
  await expect(asked.locator('[data-blank]')).toHaveCount(text.length / 2 + 1);
  await expect(solved.locator('[data-blank]')).toHaveCount(0);
});
