import { open } from './support/stage.js';
import { expect, test } from './support/test.js';

test('the text tells the game of ABAB one move at a time', async ({ page }) => {
  const stage = await open(page, 'memory/play');
  await page.getByText('We turn A and then B').click();
  await expect(stage.getByLabel('Move 1 turns A and B: a miss.', { exact: true })).toBeVisible();
  await page.getByText('The last card is a B').click();
  await expect(stage.getByLabel(/Move 3 turns B and B: a pair\.$/)).toBeVisible();
});

test('the table of best play is shown, and a cell leads to its choices', async ({ page }) => {
  const stage = await open(page, 'memory/choices');
  await page.getByText('Here are both tables for 8 cards').click();
  await expect(stage.locator('[data-cell="8-0"]')).toHaveText(['5.924', '5.924']);
  await stage.locator('[data-cell="6-1"]').last().click();
  await expect(stage.locator('[data-input]')).toHaveValue('T=6, K=1');
  await expect(stage.locator('[data-caption]')).toContainText('this state takes 3.87 moves');
});

test('another state is chosen from two lists, and K stays within half of T', async ({ page }) => {
  const stage = await open(page, 'memory/choices', 'input=T=12, K=3&step=rule-2');
  await stage.getByLabel('Cards face down', { exact: true }).selectOption('4');
  await expect(stage.locator('[data-input]')).toHaveValue('T=4, K=2');
  await stage.getByLabel('Cards known', { exact: true }).selectOption('1');
  await expect(stage.locator('[data-input]')).toHaveValue('T=4, K=1');
  await expect(page).toHaveURL(/step=rule-2/);
});

test('the die’s list of states follows the step, and sets it', async ({ page }) => {
  const stage = await open(page, 'memory/die', 'step=state');
  const list = stage.getByLabel('What the state remembers');
  await list.selectOption('set');
  await expect(stage.locator('[data-caption]')).toContainText('64 cells');
  await stage.press('ArrowRight');
  await expect(list).toHaveValue('count');
});
