import { winningMovesOf } from '../src/lessons/brackets/testing/oracle.ts';
import { chaptersOf } from './support/course.js';
import { button, expectStep, open, ready, stepsOf, tabTo } from './support/stage.js';
import { expect, test } from './support/test.js';

for (const lesson of ['memory', 'brackets']) {
  test(`the ${lesson} lesson can be walked from its opening to its end`, async ({ page }) => {
    await page.goto(`${lesson}/`);
    await expect(page.locator('.prose a[href*="codechef.com"]')).toBeVisible();
    for (const id of chaptersOf(lesson)) {
      await page.locator('a[rel=next]').click();
      await expect(page).toHaveURL(new RegExp(`/${id}/`));
      if (id.endsWith('recap')) continue;
      await expect(page.locator('[data-scene]')).toHaveAttribute('data-scene', id);
      const stage = await ready(page);
      await stage.press('End');
      await expectStep(stage, await stepsOf(stage));
      if (id.endsWith('practice')) continue;

      const check = page.getByRole('region', { name: 'Check yourself' });
      const explanations = [];
      for (const choice of await check.getByRole('button').all()) {
        await choice.click();
        explanations.push(await check.locator('[role=status] p').innerText());
      }
      expect(explanations.filter((text) => text.startsWith('Right.'))).toHaveLength(1);
      expect(new Set(explanations).size).toBe(explanations.length);
    }
  });
}

test('a game of Memory can be finished by keyboard', async ({ page }) => {
  const stage = await open(page, 'memory/play', 'input=ABCBAC&line=on');
  await tabTo(page, stage.locator('[data-card="1"]'));
  let at = 1;
  for (const card of [1, 2, 3, 4, 2, 4, 5, 1, 6, 3]) {
    for (; at !== card; at += Math.sign(card - at)) {
      await page.keyboard.press(card > at ? 'ArrowRight' : 'ArrowLeft');
    }
    await page.keyboard.press('Enter');
  }
  await expect(stage.locator('[data-caption]')).toContainText(
    'That took 5 moves. The strategy takes 5',
  );
});

test('the perfect opponent can be beaten from a won position by keyboard', async ({ page }) => {
  const stage = await open(page, 'brackets/play');
  const turn = stage.locator('[data-turn]');
  while (!(await turn.innerText()).includes('won')) {
    const label = await stage.getByLabel(/^The string: /).getAttribute('aria-label');
    const text = label.replace(/[^()]/g, '');
    const [move] = winningMovesOf(text);
    await tabTo(page, stage.getByLabel('Your move'));
    const choices = text.slice(0, move).replaceAll(')', '').length;
    for (let choice = 0; choice < choices; choice++) await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(stage.getByLabel(label, { exact: true })).toHaveCount(0);
    await expect(turn).toHaveText(/Your turn|won/);
  }
  await expect(turn).toHaveText('You won.');
});

test('a lost game shows the move that threw the win away, and can be undone', async ({ page }) => {
  const stage = await open(page, 'brackets/play', 'input=(())&moves=2&step=end');
  await expect(stage.locator('[data-caption]')).toContainText('Move 1 threw the win away');
  await button(stage, 'Undo').click();
  await button(stage, 'Hint').click();
  await expect(stage.locator('[data-turn]')).toContainText('Delete the pair at 1');
});

test('on a phone, a phrase moves the stage and brings it into view', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const stage = await open(page, 'memory/table');
  const phrase = page.locator('a.moment[data-fragment$="step=cell-6-1"]');
  await phrase.click();
  await expect(stage.locator('[data-caption]')).toContainText('58/15');
  await expect(stage.locator('[data-figure]')).toBeInViewport({ ratio: 1 });
  await page.getByRole('button', { name: /Back to the text/ }).click();
  await expect(phrase).toBeInViewport();
});

test('a term explains itself on focus', async ({ page }) => {
  await open(page, 'memory/table');
  await button(page, 'dynamic programming').focus();
  await expect(page.getByRole('tooltip')).toContainText('Solving each state once');
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the prose, its maths and the first frame are there', async ({ page }) => {
    await page.goto('memory/table/');
    await expect(page.locator('.prose math').first()).toBeAttached();
    await expect(page.locator('[data-caption]')).toContainText('D[8,0]');
    await expect(page.locator('[data-cell]:visible')).toHaveCount(15);
  });
});
