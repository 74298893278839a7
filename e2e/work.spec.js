/** A student's work outlasts other tabs, other browsers, reloads and hasty hands. */
import { meanFrom, solve, tasksOf } from './support/answers.js';
import { answer, button, download, expectPoints, open, ready, visit } from './support/stage.js';
import { expect, test } from './support/test.js';

async function exported(page) {
  await visit(page, 'progress/');
  return (await download(page, () => button(page, 'Export').click())).path();
}
const setsOn = (page) => page.getByRole('region', { name: 'Your sets' }).getByRole('listitem');

test('importing adds to a set, whichever way the files go', async ({ page, browser, site }) => {
  const tasks = tasksOf('brackets');
  await solve(await open(page, 'brackets/practice', 'seed=1'), tasks.slice(0, 3));
  const elsewhere = await (await browser.newContext({ baseURL: site })).newPage();
  await solve(await open(elsewhere, 'brackets/practice', 'seed=1&step=question-4'), [tasks[3]]);
  const files = [await exported(elsewhere), await exported(page)];
  for (const [index, one] of [page, elsewhere].entries()) {
    await one.locator('[type=file]').setInputFiles(files[index]);
    await expect(setsOn(one)).toHaveText([/Set 1\s+4 of 8 done/]);
  }
  await elsewhere.context().close();
});

test('two tabs share a set, and neither brings back what was reset', async ({ page, context }) => {
  const tasks = tasksOf('brackets', 55);
  const other = await context.newPage();
  const late = await open(other, 'brackets/practice', 'seed=55&step=question-3');
  const stage = await open(page, 'brackets/practice', 'seed=55');
  await solve(stage, tasks.slice(0, 2));
  await solve(late, [tasks[2]]);
  for (const one of [stage, late]) await expectPoints(one, 6);

  await visit(page, 'progress/');
  await button(page, 'Reset…').click();
  await button(page, 'Erase my progress').click();
  await expectPoints(late, 0);
  await solve(late, [tasks[3]]);
  await expect(setsOn(page)).toHaveText([/Set 55\s+1 of 8 done/]);
});

test('a half-done set is found again', async ({ page }) => {
  const stage = await open(page, 'memory/practice');
  await button(stage, 'New set').click();
  await expect(page).toHaveURL(/seed=/);
  const seed = await stage.getByRole('spinbutton').inputValue();
  await solve(stage, tasksOf('memory', seed).slice(0, 2));
  await stage.press('Home');
  await stage.getByRole('link', { name: 'Worked trace' }).click();
  await page.getByRole('link', { name: /Back to Practice/ }).click();
  await expectPoints(await ready(page), 4);

  await open(page, 'memory/practice');
  await expect(stage.getByRole('spinbutton')).toHaveValue(seed);
  await expect(stage.locator('[data-question]')).toHaveAttribute('data-question', 'question-3');
  await expect(setsOn(page)).toHaveText([new RegExp(`Set ${seed}\\s+2 of 8 done\\s+4 of 30`)]);
});

test('a half-filled table outlasts a reload', async ({ page }) => {
  const { number } = tasksOf('memory').find(({ type }) => type === 'table-asked');
  const stage = await open(page, 'memory/practice', `seed=1&step=question-${number}`);
  await stage.locator('[data-blank="1"]').fill('7/3');
  await page.reload();
  await expect(stage.locator('[data-blank="1"]')).toHaveValue('7/3');
});

test('a double click is one press', async ({ page }) => {
  const [task] = tasksOf('brackets');
  const stage = await open(page, 'brackets/practice');
  await stage.getByLabel('Your answer').fill('99');
  await button(stage, 'Check').dblclick();
  await expect(stage.locator('[data-outcome]')).toContainText('Not yet.');
  await expect(stage).not.toContainText('Hint.');
  await stage.getByLabel('Your answer').fill(String(task.piles.reduce((xor, one) => xor ^ one)));
  await button(stage, 'Check').dblclick();
  await expect(stage.locator('[data-outcome]')).toContainText('Right.');
  await button(stage, 'Continue').dblclick();
  await button(stage, 'Hint').dblclick();
  await expect(stage.locator('[data-question=question-2]')).toContainText('Show me');

  await open(page, 'memory/play', 'input=ABCABC');
  await stage.locator('[data-card="1"]').click();
  await stage.locator('[data-card="2"]').dblclick();
  await expect(stage).toHaveAttribute('data-steps', '2');
});

test('a phrase changes only what it names', async ({ page }) => {
  const stage = await open(page, 'memory/play', 'seed=9&flips=1.2.3.4.5');
  const steps = await stage.getAttribute('data-steps');
  await page.getByText('turn on perfect recall').click();
  await expect(button(stage, 'Perfect recall')).toHaveAttribute('aria-pressed', 'true');
  await expect(stage).toHaveAttribute('data-steps', steps);
  await button(stage, 'Options').click();
  await expect(stage.getByRole('spinbutton')).toHaveValue('9');

  await open(page, 'memory/table', 'numbers=decimals');
  await page.getByText('write the sum in the cell').click();
  await expect(stage.locator('[data-cell="6-1"]')).toHaveText('3.867');
});

test('a phrase that names a position starts it afresh, and Back finds the game again', async ({
  page,
}) => {
  const stage = await open(page, 'brackets/play', 'moves=13&side=first&step=end');
  await page.getByText('a longer game').click();
  await expect(stage).toHaveAttribute('data-steps', '0');
  await expect(page).not.toHaveURL(/moves=13/);
  await page.goBack();
  await expect(stage).toHaveAttribute('data-steps', '2');
});

test.describe('a finished game', () => {
  async function win(page) {
    const stage = await open(page, 'brackets/play', 'input=(())(())()');
    while (!(await button(stage, 'Play again').isVisible())) {
      const hint = button(stage, 'Hint');
      const before = await stage.getAttribute('data-step');
      if (await hint.isVisible()) await hint.click();
      await stage.locator('[data-figure] .primary').dispatchEvent('click');
      await expect(stage).not.toHaveAttribute('data-step', before);
    }
    await expect(stage.locator('[data-turn]')).toContainText('You won');
    return stage;
  }

  test('gives way to a new one when the sides change', async ({ page }) => {
    const stage = await win(page);
    await button(stage, 'Options').click();
    await stage.locator('select', { hasText: 'Go second' }).selectOption({ label: 'Go second' });
    await expect(stage.locator('[data-turn]')).not.toContainText('won');
    await expect(page).not.toHaveURL(/moves=.*\./);
  });

  test('can be stepped through by its own buttons, and stays whole', async ({ page }) => {
    const stage = await win(page);
    const steps = await stage.getAttribute('data-steps');
    await stage.getByRole('slider').fill('1');
    await button(stage, 'Let Bob move').click();
    await expect(stage).toHaveAttribute('data-step', '2');
    await expect(stage).toHaveAttribute('data-steps', steps);
  });
});

test.describe('the tally of predictions', () => {
  const tally = (stage) => stage.locator('[data-tally]');
  const AT_CELL = 'input=8&step=p4-6-1&predict=1';

  test('is still there on return, and counts skips', async ({ page }) => {
    const stage = await open(page, 'memory/table', AT_CELL);
    await answer(stage, meanFrom(6, 1));
    await button(stage, 'Continue').click();
    await button(stage, 'Next question').click();
    await button(stage, 'Skip').click();
    await expect(tally(stage)).toHaveText('1 of 2');
    await open(page, 'memory/table', 'predict=1');
    await expect(tally(stage)).toHaveText('1 of 2');
  });

  test('gives nothing for an answer that was peeked at', async ({ page }) => {
    const stage = await open(page, 'memory/table', AT_CELL);
    await button(stage, 'Predict').click();
    await stage.press('ArrowRight');
    await stage.press('ArrowLeft');
    await button(stage, 'Predict').click();
    await answer(stage, meanFrom(6, 1));
    await expect(stage.locator('[data-outcome]')).toContainText('Right.');
    await expect(tally(stage)).toHaveText('0 of 1');
  });

  test('asks again after a step back, and afresh on a second run', async ({ page }) => {
    const stage = await open(page, 'memory/table', AT_CELL);
    await answer(stage, meanFrom(6, 1));
    await button(stage, 'Continue').click();
    await stage.press('ArrowLeft');
    await expect(stage.getByLabel('Your answer')).toBeEditable();
    await expect(stage.getByLabel('Your answer')).toHaveValue('');
    await button(stage, 'Start again').click();
    await expect(tally(stage)).toHaveCount(0);
    await button(stage, 'Next question').click();
    await expect(stage.locator('[data-question] :focus')).toBeVisible();
  });
});
