import { winningMovesOf } from '../src/lessons/brackets/testing/oracle.ts';
import { chaptersOf } from './support/course.js';
import { button, enter, expectStep, open, ready, stepsOf, tabTo } from './support/stage.js';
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

      const check = page.getByRole('group', { name: 'Check yourself' });
      const explanations = [];
      for (const choice of await check.getByRole('button').all()) {
        await choice.click();
        explanations.push(await check.locator('[role=status] p:visible').innerText());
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
    'That took 5 moves. The coach takes 5',
  );
});

test('the perfect opponent can be beaten from a won position by keyboard', async ({ page }) => {
  const stage = await open(page, 'brackets/play');
  const turn = stage.locator('[data-turn]');
  while (!(await turn.innerText()).includes('won')) {
    const label = await stage.getByLabel(/^The string: /).getAttribute('aria-label');
    const text = label.replace(/[^()]/g, '');
    const [move] = winningMovesOf(text);
    await tabTo(page, button(stage, 'Moves and undo'));
    await page.keyboard.press('Enter');
    const choice = text.slice(0, move - 1).replaceAll(')', '').length;
    await tabTo(page, stage.getByRole('group', { name: 'Moves' }).getByRole('button').nth(choice));
    await page.keyboard.press('Enter');
    await expect(stage.getByLabel(label, { exact: true })).toHaveCount(0);
    await expect(turn).toHaveText(/Your turn|won/);
  }
  await expect(turn).toHaveText('You won.');
});

test('a lost game shows the move that threw the win away, and can be undone', async ({ page }) => {
  const stage = await open(page, 'brackets/play', 'input=(())&moves=2&step=end');
  await expect(stage.locator('[data-caption]')).toContainText('Move 1 threw the win away');
  await expect(button(stage, 'Show the mistake')).toBeVisible();
  await button(stage, 'Moves and undo').click();
  await button(stage, 'Undo').click();
  await button(stage, 'Hint').click();
  await expect(stage.locator('[data-turn]')).toContainText('Delete pair 1');
});

test('a winning move is played from where it is found, and the search goes on', async ({
  page,
}) => {
  const stage = await open(page, 'brackets/move', 'step=pair-6');
  await button(stage, 'Play this move').dblclick();
  await expect(stage.getByLabel('The string: (())(())')).toBeVisible();
  await expect(stage.locator('[data-caption]')).toContainText(
    'worth 0. The brackets are numbered afresh',
  );
  await button(stage, 'Let Bob reply').click();
  await stage.press('End');
  await expect(stage.locator('[data-caption]')).toContainText('delete the pair at bracket 2.');
  await button(stage, 'Undo').click();
  await expect(stage.getByLabel('The string: (())(()())')).toBeVisible();
});

test('the die and Kayles keep their solutions back while the reader tries', async ({ page }) => {
  const die = await open(page, 'memory/die');
  await button(die, 'Roll a whole game').click();
  await expect(die.locator('[data-caption]')).toContainText('Every face has shown');
  expect(await page.locator('main').innerText()).not.toMatch(/14\.7|E\[/);
  await die.press('End');
  await expect(die).toHaveAttribute('data-result', /^14\.(7|6999)/);

  const kayles = await open(page, 'brackets/kayles', 'input=11');
  await kayles.locator('[data-pins="1-2"]').click();
  await expect(kayles.locator('[data-caption]')).toContainText(
    'You knocked down pins 1 and 2. Bob',
  );
  await button(kayles, 'Options').click();
  await kayles.getByLabel('Your side').selectOption('second');
  await expect(kayles.locator('[data-caption]')).toContainText('ATM knocked down');
  await expect(button(kayles, 'Play')).toBeVisible();
  await expectStep(kayles, 0);
  await kayles.press('End');
  await expect(kayles).toHaveAttribute('data-result', '6');
});

test('a game has no player until it begins, and the figure then stays where it was', async ({
  page,
}) => {
  const stage = await open(page, 'brackets/nim');
  await expect(stage.getByRole('slider')).toHaveCount(0);
  const before = await stage.locator('[data-figure]').boundingBox();
  await stage.locator('.coin.active').last().click();
  await expect(stage.getByRole('slider')).toBeVisible();
  expect(await stage.locator('[data-figure]').boundingBox()).toEqual(before);
});

test('growth opens on the deck that its field names', async ({ page }) => {
  const stage = await open(page, 'memory/growth');
  await expect(stage.locator('[data-caption]')).toContainText(/^ ?2,500 cards take 2016.621/);
  await enter(stage, '52');
  await expect(stage.locator('[data-caption]')).toContainText(/^ ?52 cards take/);
});

test('a laptop shows the whole of the function in hand, and the graph is told with its moves', async ({
  page,
}) => {
  const stage = await open(page, 'memory/table', 'step=p3-6-1');
  await button(stage, 'Code').click();
  for (const line of ['double expectedMoves', 'return D[N][0]'])
    await expect(stage.locator('.lines code', { hasText: line })).toBeInViewport({ ratio: 0.9 });
  await expect(stage.locator('code[aria-current]')).toHaveText(/^ {10}s \+= p \* K/);
  const graph = (await open(page, 'brackets/mex')).getByLabel(/^The positions of the game/);
  await expect(graph).toHaveAttribute(
    'aria-label',
    /\(\(\)\): no value yet, moves to empty and \(\);/,
  );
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
