import { LARGE } from './support/course.js';
import * as on from './support/stage.js';
import { expect, test } from './support/test.js';

const { button, expectStep, open, seek } = on;

test('the buttons and keys step at each grain', async ({ page }) => {
  const stage = await open(page, 'memory/table', 'step=cell-4-2');
  const moments = [
    [() => button(stage, 'Next step').click(), 'open-4-1'],
    [() => on.toggleStepsMenu(stage), 'open-4-1'],
    [() => button(stage, 'Forward one cell').click(), 'cell-4-1'],
    [() => page.keyboard.press('Shift+ArrowLeft'), 'cell-4-2'],
    [() => stage.getByLabel('Jump by').selectOption('row'), 'cell-4-2'],
    [() => button(stage, 'Forward one row').click(), 'cell-4-0'],
    [() => stage.press('ArrowLeft'), 'p4-4-0'],
    [() => stage.locator('[data-cell="2-1"]').click(), 'cell-2-1'],
    [() => stage.press('End'), 'end'],
    [() => stage.press('Home'), '0'],
  ];
  const visited = await page.evaluate(() => history.length);
  for (const [act, moment] of moments) {
    await act();
    await expect(page).toHaveURL(new RegExp(`step=${moment}$`));
  }
  expect(await page.evaluate(() => history.length)).toBe(visited);
});

test('Space plays and pauses, and playing stops at the end', async ({ page }) => {
  const stage = await open(page, 'brackets/peel');
  await stage.press('Space');
  await expect(stage.locator('[data-spoken]')).toHaveText('');
  await stage.press('Space');
  await expect(stage.locator('[data-spoken]')).toContainText(/\w/);
  await on.setSpeed(stage, '100');
  await button(stage, 'Play').click();
  await expectStep(stage, await on.stepsOf(stage));
  await expect(button(stage, 'Play')).toBeVisible();
});

for (const [id, input, step] of [
  ['memory/table', '8', 47],
  ['memory/table', '52', 1500],
  ['brackets/peel', '(()()(()))(())()', 16],
]) {
  test(`${id} on ${input} looks the same however a step is reached`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    const stage = await open(page, id, `input=${input}&step=${step}`);
    const expected = await on.settledLookOf(stage);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const times = (count, key) => Array(count).fill(key);
    const routes = [
      () => seek(stage, step - 5).then(() => press(...times(5, 'ArrowRight'))),
      () => seek(stage, step + 5).then(() => press(...times(5, 'ArrowLeft'))),
      () => press('End').then(() => seek(stage, step)),
      () => press(...times(5, [...times(5, 'ArrowRight'), ...times(5, 'ArrowLeft')]).flat()),
    ];
    for (const route of routes) {
      await route();
      await expectStep(stage, step);
      await expect.poll(() => on.lookOf(stage)).toEqual(expected);
    }
  });
}

test('the code pane follows the step, in either language', async ({ page }) => {
  const stage = await open(page, 'memory/table', 'step=p1-6-1');
  await button(stage, 'Code').click();
  await expect(stage.locator('code[aria-current]')).toContainText('[K-1]);');
  await stage.getByLabel('Language').selectOption('Python');
  await expect(stage.locator('code[aria-current]')).toHaveText(/\[K-1]\)$/);
});

test('a copied link opens the same moment', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const stage = await open(page, 'memory/table');
  await on.enter(stage, '2 x 5');
  await seek(stage, 47);
  await on.share(stage, 'Copy link');
  await expect(stage).toContainText('Link copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain('step=p3-6-1');
  await page.goto('about:blank');
  await page.goto(link);
  await expectStep(stage, 47);
  await expect(stage.locator('textarea')).toHaveValue('2 x 5');
});

test('an edited link moves the stage, and a damaged one leaves it usable', async ({ page }) => {
  const stage = await open(page, 'memory/table');
  await page.evaluate(() => (location.hash = 'input=4&step=end'));
  await expect(stage).toHaveAttribute('data-result', /^2\.666/);
  await page.evaluate(() => (location.hash = 'input=4&step=nowhere&seed=%E0'));
  await expect(stage.getByRole('alert')).toContainText('“nowhere” is not a moment');
  await stage.press('ArrowRight');
  await expectStep(stage, 1);
});

for (const [id, fragment, result] of [
  ['memory/table', LARGE['memory/table'], /^2016\.620722977[78]/],
  ['memory/recursion', LARGE['memory/recursion'], /^2016\.620722977[78]/],
  ['brackets/peel', 'input=random 1000000', /^\d+$/],
  ['brackets/peel', 'input=nested 1000000', '500000'],
  ['brackets/peel', 'input=flat 1000000', '0'],
  ['brackets/scan', 'input=nested 1000000', '500000'],
]) {
  test(`${id} scrubs through ${fragment}, drawing only what is in view`, async ({ page }) => {
    const worker = page.waitForEvent('worker');
    const stage = await open(page, id, fragment);
    await worker;
    const steps = await on.stepsOf(stage);
    expect(steps).toBeGreaterThanOrEqual(1_000_000);
    for (const share of [0.9, 0.1, 0.5, 0.7, 1]) {
      await seek(stage, Math.floor(steps * share));
      expect(await stage.locator('[data-figure] *').count()).toBeLessThan(1500);
    }
    await expect(stage).toHaveAttribute('data-result', result);
  });
}

for (const [fate, Worker] of [
  ['is blocked', 'class { constructor() { throw new Error("Blocked."); } }'],
  ['dies', 'class extends Worker { constructor() { super("data:text/javascript,throw 0"); } }'],
]) {
  test(`a worker that ${fate} is recovered from`, async ({ page }) => {
    await page.addInitScript(`window.Worker = ${Worker}`);
    const stage = await open(page, 'memory/table', 'input=2500&step=end');
    await expect(stage).toHaveAttribute('data-result', /^2016\.62/);
  });
}

test('a screen reader is given the caption where a drag ends, and none on the way', async ({
  page,
}) => {
  await page.clock.install();
  const stage = await open(page, 'memory/table');
  const spoken = stage.locator('[data-spoken]');
  const first = await spoken.textContent();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  for (const step of [3, 6, 9]) {
    await stage.getByLabel('Step', { exact: true }).fill(String(step));
    await expectStep(stage, step);
    await page.clock.runFor(50);
    expect(await spoken.textContent()).toBe(first);
  }
  await page.clock.resume();
  await expect(spoken).toHaveText(await stage.locator('[data-caption]').textContent());
});
