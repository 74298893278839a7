/** The switch between a recursion's three views, and the offer of a memo. */
import { expectAccessible } from './support/axe.js';
import { inputOf, keysFor, ran, run } from './support/lab.js';
import { button, idle, open, stepOf } from './support/stage.js';
import { expect, test } from './support/test.js';

const view = (stage, name) => stage.getByRole('radio', { name, exact: true });
const captionOf = (stage) => stage.locator('[data-caption]');
const tallyOf = (stage) => stage.locator('[data-tally-of-calls]');

test('repeats fold into hits and travel to their cells, with the call in hand', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const stage = await open(page, 'lab/table', 'example=fib&step=call-17');
  const flying = stage.locator('[data-flights] > g');
  await expect(tallyOf(stage)).toHaveText(/25 calls\s+7 distinct\s+18 repeated/);
  await expect(stage.getByRole('treeitem')).toHaveCount(25);
  await expectAccessible(page);
  // The flights are held in the air, so that they can be counted.
  await page.addStyleTag({
    content: '[data-flights] g { animation-play-state: paused !important }',
  });

  await view(stage, 'Memo').click();
  await expect(stage.getByRole('treeitem')).toHaveCount(11);
  await expect(flying).toHaveCount(14);
  await expect(captionOf(stage)).toContainText('fib(6) calls fib(4). It is in the memo');

  await view(stage, 'Table').click();
  await expect(stage.locator('[data-cell]')).toHaveCount(7);
  await expect(flying).toHaveCount(11);
  await expect(captionOf(stage)).toContainText('fib(4)');
  await expect(page).toHaveURL(/view=table/);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await view(stage, 'Plain').click();
  await expect(stage.getByRole('treeitem', { selected: true })).toHaveAccessibleName('fib(4) = 3');
  await view(stage, 'Memo').click();
  await expect(stage.getByRole('treeitem')).toHaveCount(11);
  await expect(flying).toHaveCount(0);
  const step = await stepOf(stage);
  await page.keyboard.press('ArrowRight');
  await expect(stage).toHaveAttribute('data-step', `${step + 1}`);
});

test('a recursion that is too long runs with a memo, and one that prints is not folded', async ({
  page,
}) => {
  test.slow();
  await page.goto('lab/table/#example=fib&input=90');
  const stage = await ran(page);
  await expect(stage.getByRole('alert').first()).toContainText('limit of 10 seconds');
  await button(stage, 'Run with a memo').click();
  await idle(stage);
  await expect(stage).toHaveAttribute('data-result', '2880067194370816120');
  await expect(captionOf(stage)).toContainText('9320093220751060617');
  await inputOf(stage).fill('50');
  await run(stage);
  await expect(tallyOf(stage)).toContainText('51 distinct');

  const program = 'def down(n):\n    print(n)\n    if n:\n        down(n - 1)\ndown(3)';
  await page.goto(`lab/table/#${keysFor(program)}`);
  await expect(tallyOf(await ran(page))).toContainText('never folded');
  await view(stage, 'Memo').click();
  await expect(stage.getByRole('button', { name: /^Line 2 prints/ })).toBeVisible();
  await expect(view(stage, 'Plain')).toBeChecked();
});

test('the edges to several outermost calls start under their label', async ({ page }) => {
  const program = `def f(n):
    return n and f(n - 1) + 1
print(f(1), f(2), f(3))`;
  await open(page, 'lab/table');
  await page.evaluate((keys) => (location.hash = keys), keysFor(program));
  const stage = await ran(page);
  const label = stage.locator('[data-figure] text').getByText('the program', { exact: true });
  await expect(label).toBeVisible({ timeout: 90_000 });
  const gap = () =>
    label.evaluate((text) => {
      const edges = [...text.closest('[data-figure]').querySelectorAll('.edge')];
      const top = Math.min(...edges.map((edge) => edge.getBoundingClientRect().top));
      return edges.length > 0 ? top - text.getBoundingClientRect().bottom : NaN;
    });
  await expect.poll(gap).toBeGreaterThanOrEqual(0);
});
