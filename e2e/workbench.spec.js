/** The lab is one screen: the editor on one side, and the figure on the other. */
import { expectAccessible } from './support/axe.js';
import {
  choose,
  edit,
  FIBONACCI,
  inputOf,
  keysFor,
  litLineOf,
  paste,
  programOf,
  run,
} from './support/lab.js';
import { button, enter, expectStep, idle, open, ready, share, stepOf } from './support/stage.js';
import { expect, test } from './support/test.js';

const TWO_TABLES = `n = int(input())
ways = [1] * (n + 1)
sums = [0] * (n + 1)
for i in range(2, n + 1):
    ways[i] = ways[i - 1] + ways[i - 2]
    sums[i] = sums[i - 1] + i
print(ways[n])`;

const numberOf = (stage, line) =>
  stage.locator('[data-program] .cm-pressable').getByText(`${line}`, { exact: true });
const expectMoment = (page, moment) => expect(page).toHaveURL(new RegExp(`step=${moment}(&|$)`));
const areaOf = async (element) => {
  const { width, height } = await element.boundingBox();
  return width * height;
};

test('an example fills one screen, fetches no Python, and its text runs on beside the figure', async ({
  page,
}) => {
  const fetched = [];
  page.on(
    'request',
    (request) => request.url().includes('/python/') && fetched.push(request.url()),
  );
  const stage = await open(page, 'lab/table', 'example=knapsack&step=cell-2-7');
  const figure = stage.locator('[data-figure]');
  for (const part of [
    figure,
    inputOf(stage),
    stage.locator('[data-output]'),
    button(stage, 'Play'),
  ])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(stage.locator('[data-output]')).toHaveText('90');
  await expect(litLineOf(stage)).toContainText('dp[i][w]');
  expect(await areaOf(figure)).toBeGreaterThan(await areaOf(stage.locator('[data-program]')));

  await page.getByRole('button', { name: 'How it works' }).click();
  await expect(page.locator('.prose p').first()).toBeInViewport({ ratio: 1 });
  await page.getByRole('link', { name: 'a cell with three ways in' }).click();
  await expectMoment(page, 'cell-3-4');
  await expect(figure).toBeInViewport({ ratio: 1 });
  await expect(inputOf(stage)).not.toHaveValue(/^4 8/);
  expect(fetched).toEqual([]);
});

test('lines lead to their writes, and a run keeps the cell in hand @firefox', async ({ page }) => {
  const stage = await open(page, 'lab/table', keysFor(TWO_TABLES, { input: '6', table: 'sums' }));
  const editor = await edit(stage);
  await numberOf(stage, 6).click();
  await expectMoment(page, 'cell-2');
  await numberOf(stage, 6).dblclick();
  await expectMoment(page, 'cell-4');

  // Placing the caret and typing never move the stage, and the light stays on its line.
  const step = await stepOf(stage);
  await editor.getByText('ways[i - 2]').click();
  for (const key of ['ArrowLeft', 'End', 'ControlOrMeta+Home']) await page.keyboard.press(key);
  await page.keyboard.type('# f ?\n');
  await expectStep(stage, step);
  await expect(litLineOf(stage)).toContainText('sums[i] =');
  await numberOf(stage, 7).click();
  await expectMoment(page, 'cell-5');

  await paste(editor, TWO_TABLES.replace('+ i', '+ 10 * i'));
  await expect(litLineOf(stage)).toHaveCount(0);
  await page.keyboard.press('Control+Enter');
  await expect(stage.locator('[data-caption]')).toContainText('140');
  await expectMoment(page, 'cell-5');
  await expect(programOf(stage)).toBeFocused();

  // The cell outlasts a run that fails, but not one that no longer has it.
  await page.keyboard.type('\nsums[99]');
  await run(stage);
  await expect(editor.locator('.cm-fault')).toHaveAttribute('data-fault', /IndexError/);
  await paste(editor, TWO_TABLES);
  await run(stage);
  await expectMoment(page, 'cell-5');
  await inputOf(editor).fill('3');
  await page.keyboard.press('Meta+Enter');
  await idle(stage);
  await expectStep(stage, 0);

  await programOf(editor).press('ControlOrMeta+End');
  for (const key of ['ArrowUp', 'Alt+Enter']) await page.keyboard.press(key);
  await expectMoment(page, 'cell-2');
  for (const key of ['Escape', 'End']) await page.keyboard.press(key);
  await expect(stage).toHaveAttribute('data-result', '3');
});

test('a run keeps the call or the position in hand', async ({ page }) => {
  const stage = await open(page, 'lab/table', 'example=fib&input=5&view=plain&step=cell-3');
  const caption = stage.locator('[data-caption]');
  const step = await stepOf(stage);
  await expect(caption).toContainText('fib(3)');
  await enter(stage, '8');
  await expect(caption).toContainText('fib(3)');
  expect(await stepOf(stage)).toBeGreaterThan(step);

  await open(page, 'lab/game', 'example=kayles&step=value-4');
  await inputOf(stage).fill('9');
  await inputOf(stage).press('Enter');
  await idle(stage);
  await expect(page).toHaveURL(/input=9&step=value-4/);
});

test.describe('with Python held back', () => {
  test.beforeEach(({ context }) => context.route('**/python/worker.js', () => {}));

  test('the divider moves by pointer and by keys, and is remembered', async ({ page }) => {
    const stage = await open(page, 'lab/table');
    const divider = stage.getByRole('separator', { name: 'Width of the editor' });
    const middle = async () => (await divider.boundingBox()).x + 5;
    await divider.hover();
    await page.mouse.down();
    await page.mouse.move(400, 300, { steps: 3 });
    await page.mouse.up();
    expect(await middle()).toBeCloseTo(400, -1);
    await divider.press('ArrowRight');
    const moved = await middle();
    expect(moved).toBeGreaterThan(415);
    await expectStep(stage, 0);
    await page.reload();
    await ready(page);
    expect(await middle()).toBe(moved);

    // Tab passes through the editor for a reader who has not begun to write in it.
    await button(stage, 'Run').press('Tab');
    await expect(stage.locator('.cm-content')).toBeFocused();
    await page.keyboard.press('Tab');
    await expect(stage.getByLabel('Language')).toBeFocused();
    await page.keyboard.press('Tab');
    await expect(inputOf(stage)).toBeFocused();
    for (const key of ['Shift+Tab', 'Shift+Tab', 'ControlOrMeta+Home', 'Tab'])
      await page.keyboard.press(key);
    expect(await stage.locator('.cm-line').first().textContent()).toMatch(/^ {4}#/);
  });

  test('writing outlasts a reload of `new`, a phrase and Back, and presenting', async ({
    page,
  }) => {
    const stage = await open(page, 'lab/table', 'new');
    await expect(programOf(stage)).toBeFocused();
    await paste(stage, '# mine');
    await expect(page).not.toHaveURL(/new/);
    await page.reload();
    await expect(programOf(await ready(page))).toHaveValue('# mine');

    await edit(stage);
    await page.getByRole('link', { name: 'a cell with three ways in' }).click();
    await expect(programOf(stage)).toContainText('dp[i][j]');
    await page.goBack();
    await expect(programOf(stage)).toHaveText('# mine');

    await share(stage, 'Present');
    await page.keyboard.press('i');
    await expect(stage.getByRole('textbox')).toHaveCount(1);
    await expect(stage.getByRole('textbox', { name: 'Input' })).toBeFocused();
    await button(page, 'Stop presenting').click();
    await expect(programOf(stage)).toHaveText('# mine');
    await choose(stage, 'The knapsack');
    await expect(programOf(stage)).toContainText('dp[i][w]');
    await choose(stage, 'mine Draft');
    await expect(programOf(stage)).toHaveText('# mine');
  });
});

test('on a phone the sides are tabs, which follow a run and its error', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const stage = await open(page, 'lab/table');
  const figure = stage.locator('[data-figure]');
  await expect(programOf(stage)).toBeHidden();
  const editor = await edit(stage);
  await expect(figure).toBeHidden();
  await paste(editor, FIBONACCI.replace('1):', '1)'));
  await inputOf(editor).fill('5');
  await run(stage);
  await expect(editor.locator('.cm-fault')).toBeInViewport();
  await expectAccessible(page);

  await paste(editor, FIBONACCI);
  await run(stage);
  await expect(figure).toBeVisible();
  await expect(stage).toBeFocused();
  await edit(stage);
  await numberOf(stage, 4).click();
  await expect(figure).toBeVisible();
  await expectMoment(page, 'cell-2');
});
