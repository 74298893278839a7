/** A table that is drawn on its tree or graph. */
import { expectAccessible } from './support/axe.js';
import { keysFor, ran } from './support/lab.js';
import { button, open, seek, stepOf, stepsOf, tabTo } from './support/stage.js';
import { expect, test } from './support/test.js';

const cellOf = (stage, key) => stage.locator(`[data-cell="${key}"]`);
const vertexOf = (stage, name) => stage.getByRole('rowheader', { name });

test('a tree’s values can be pressed or reached by keys, and its grid is a press away', async ({
  page,
}) => {
  const stage = await open(page, 'lab/table', 'example=party&step=end');
  const tree = stage.getByRole('grid', { name: 'Tree: dp' });
  await expect(tree.getByRole('row')).toHaveCount(8);
  await expect(vertexOf(stage, 'Vertex 6, a child of 5. Its fun is 4')).toBeVisible();
  await expect(cellOf(stage, '0-1')).toHaveAccessibleName('dp[0][1]: 16');
  await expectAccessible(page);

  await cellOf(stage, '1-0').click();
  await expect(page).toHaveURL(/step=cell-1-0/);
  await page.mouse.move(0, 0);
  await stage.focus();
  await tabTo(page, tree);
  for (const key of ['ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page).toHaveURL(/step=cell-0-1/);

  const step = await stepOf(stage);
  await button(stage, 'Grid').click();
  await expect(stage.getByRole('grid', { name: 'Table: dp' })).toBeVisible();
  await expect(page).toHaveURL(/grid=on/);
  expect(await stepOf(stage)).toBe(step);
  await button(stage, 'Grid').click();
  await expect(tree).toBeVisible();
});

test('a deep tree shows the part in hand, and a fold opens when it is pressed', async ({
  page,
}) => {
  const program = `n = 2000
parent = [v - 1 for v in range(n)]
size = [1] * n
for v in range(n - 1, 0, -1):
    size[parent[v]] += size[v]
print(size[0])`;
  await open(page, 'lab/table');
  await page.evaluate((keys) => (location.hash = keys), keysFor(program, { step: 'cell-500' }));
  const stage = await ran(page);
  await expect(vertexOf(stage, 'Vertex 500, a child of 499')).toBeVisible({ timeout: 90_000 });
  await expect(cellOf(stage, '500')).toHaveAccessibleName('size[500]: 1500');
  await expect(stage.getByText(/^\d of 2,000 vertices$/)).toBeVisible();

  const fold = stage.getByText(/^\s*\+49\d\s*$/);
  const hidden = Number(await fold.textContent());
  await fold.click();
  await expect(vertexOf(stage, `Vertex ${hidden - 1}, a child of ${hidden - 2}`)).toBeVisible();
});

test('a small tree is whole on a phone, at every step', async ({ page }) => {
  const program = `kids = [[1, 2], [3], [4, 5, 6], [7, 8], [], [], [], [], []]
size = [1] * 9
def count(v):
    for c in kids[v]:
        count(c)
        size[v] += size[c]
count(0)
print(size[0])`;
  await page.setViewportSize({ width: 375, height: 667 });
  await open(page, 'lab/table');
  await page.evaluate((keys) => (location.hash = keys), keysFor(program));
  const stage = await ran(page);
  await expect(vertexOf(stage, 'Vertex 8, a child of 3')).toBeVisible({ timeout: 90_000 });
  const last = await stepsOf(stage);
  for (const step of [0, Math.floor(last / 2), last]) {
    await seek(stage, step);
    await expect(stage.getByRole('rowheader')).toHaveCount(9);
  }
});
