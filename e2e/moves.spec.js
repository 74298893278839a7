/** The pictures that explain a move, and the bar under a game. */
import { button, open } from './support/stage.js';
import { expect, test } from './support/test.js';

test('each Kayles phrase highlights the move that it names', async ({ page }) => {
  const stage = await open(page, 'brackets/kayles');
  await page.getByText('One value in full').click();
  await page.getByText('The answer', { exact: true }).click();
  for (const [phrase, sum, caption] of [
    ['One pin from inside', '1 ⊕ 2 = 3', 'rows of 1 and 2'],
    ['one move leaves rows of 1 and 4', '1 ⊕ 1 = 0', 'rows of 1 and 4'],
    ['leave rows of 2 and 3', '2 ⊕ 3 = 1', 'rows of 2 and 3'],
    ['take two pins from the end', '0 ⊕ 2 = 2', 'a row of 2'],
  ]) {
    await page.getByRole('link', { name: phrase, exact: true }).click();
    await expect(stage.locator('g:has(> [data-lit])')).toHaveText(sum);
    await expect(stage.locator('[data-caption]')).toContainText(`That leaves ${caption}`);
  }
  await page.getByRole('link', { name: 'the mex of 3, 3, 2 and 0 is 1' }).click();
  await expect(stage.locator('[data-lit]')).toHaveCount(0);
});

test('on a phone, 100 pins are numbered and played, and a long row shows its mex', async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const stage = await open(page, 'brackets/kayles', 'input=100');
  await expect(stage.locator('[data-pin] text')).toHaveCount(100);
  await stage.locator('[data-pin="57"]').click();
  await expect(stage.locator('[data-caption]')).toContainText('You knocked down pin 57.');

  await open(page, 'brackets/kayles', 'input=100&step=value-27');
  await expect(stage.locator('[data-figure]').getByText(/⊕/)).toHaveText(
    [0, 1, 2, 3, 4, 5, 6, 7].map((value) => new RegExp(`= ${value}$`)),
  );
  await expect(stage.locator('g:has(> [data-lit])')).toContainText('The mex is 8.');
});

test('a target is filled in column by column, and its move leaves 0', async ({ page }) => {
  const stage = await open(page, 'brackets/move', 'input=((((())))(()))(())&working=full');
  const follow = (name) => page.getByRole('link', { name, exact: true }).click();
  const after = stage.getByLabel(/^In binary: .*target/);
  await follow('Blocks of 2');
  await expect(after).toHaveAccessibleName(/this group: \?; the others: 2/);
  await follow('Blocks of 1');
  await expect(after).toHaveAccessibleName(/this group: 3 is 11/);
  await follow('Delete that pair, and work out the values again');
  await expect(stage.getByLabel(/^New values/)).toHaveAccessibleName(/\+ 1 = 2; 2 ⊕ 2 = 0$/);
});

test('a game’s menu previews a move, plays it and starts again', async ({ page }) => {
  const stage = await open(page, 'brackets/nim', 'input=3 5 4');
  const turn = stage.locator('[data-turn]');
  await button(stage, 'Moves and undo').click();
  await button(stage, 'Take 2 from pile 1').focus();
  await expect(turn).toHaveText('Take 2 from pile 1?');
  await page.keyboard.press('Escape');
  await expect(turn).toHaveText('Your turn, as ATM.');

  await button(stage, 'Hint').dblclick();
  await expect(page).not.toHaveURL(/moves=\d/);
  await button(stage, 'Make this move').click();
  await expect(page).toHaveURL(/moves=1-1/);
  await button(stage, 'Moves and undo').click();
  await button(stage, 'Start again').click();
  await expect(page).not.toHaveURL(/moves=\d/);
});
