/** A stage shows few controls, and keeps the rest one press away. */
import { sceneIds } from './support/course.js';
import { choose, edit, keysFor, ran } from './support/lab.js';
import { button, open, ready, seek, share, stepsOf, toggleStepsMenu } from './support/stage.js';
import { expect, test } from './support/test.js';

const MOST_CONTROLS = 13;
/** A game has no player until it has begun. */
const BEGUN_GAMES = {
  'memory/play': 'flips=1.2.3.4',
  'brackets/play': 'side=second',
  'brackets/nim': 'side=second',
  'brackets/coin': 'side=second',
  'brackets/subtraction': 'side=second',
};

/** What is played on or filled in is the picture. A program's text, and a practice set's questions and results, are content. */
const CONTENT =
  'svg, [data-figure] input, [data-program], [aria-label=Moves], [aria-label=Questions], [aria-label=Results]';
const controlsOn = (stage) =>
  stage.locator('button, select, input, textarea, a[href]').evaluateAll(
    (all, content) =>
      all
        .filter((control) => control.checkVisibility())
        .filter((control) => !control.closest(content))
        .map((control) => control.ariaLabel ?? control.textContent.trim()),
    CONTENT,
  );

const codeOn = (stage) => stage.getByRole('group', { name: /^Code of/ });

for (const [width, height] of [
  [1280, 720],
  [375, 667],
]) {
  test(`no chapter shows more than ${MOST_CONTROLS} controls at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const crowded = {};
    for (const id of sceneIds) {
      const stage = await open(page, id, BEGUN_GAMES[id]);
      const last = await stepsOf(stage);
      for (const step of [0, Math.floor(last / 2), last]) {
        if (last > 0) await seek(stage, step);
        const controls = await controlsOn(stage);
        if (controls.length > MOST_CONTROLS) crowded[id] = controls;
      }
    }
    expect(crowded).toEqual({});
  });
}

test(`no example of the lab shows more than ${MOST_CONTROLS} controls`, async ({ page }) => {
  const stage = await open(page, 'lab/table');
  await button(stage, 'Examples and drafts').click();
  const titles = await stage.locator('[popover] hr ~ button').allInnerTexts();
  await page.keyboard.press('Escape');
  expect(titles).toContain('Sushi');
  for (const title of titles) {
    await choose(stage, title);
    await expect(stage.locator('[data-reading]')).toHaveText(title);
    expect((await controlsOn(stage)).length, title).toBeLessThanOrEqual(MOST_CONTROLS);
  }
});

test(`a recursion on a tree, with two tables, shows at most ${MOST_CONTROLS} controls`, async ({
  page,
}) => {
  const program = `kids = [[1, 2], [3], [], []]
size, dp = [1] * 4, [0] * 4
def visit(v):
    for c in kids[v]:
        visit(c)
        dp[v] += dp[c] + size[c]
        size[v] += size[c]
visit(0)
print(dp[0])`;
  await open(page, 'lab/table');
  await page.evaluate((keys) => (location.hash = keys), keysFor(program));
  const stage = await ran(page);
  await expect(stage.getByRole('grid', { name: 'Tree: dp' })).toBeVisible({ timeout: 90_000 });
  for (const width of [375, 1280]) {
    await page.setViewportSize({ width, height: 667 });
    // The switch of views is in the figure, and counts as one.
    await expect(stage.getByRole('radiogroup')).toHaveCount(1);
    expect((await controlsOn(stage)).length + 1).toBeLessThanOrEqual(MOST_CONTROLS);
    await expect(button(stage, 'Grid')).toHaveCount(0);
  }
  const list = stage.getByRole('combobox', { name: 'Table' });
  await list.selectOption('Grid of dp');
  await expect(stage.getByRole('grid', { name: 'Table: dp' })).toBeVisible();
  await list.selectOption('Table size');
  await expect(stage.getByRole('grid', { name: 'Table: size' })).toBeVisible();
  await expect(list.locator(':checked')).toHaveText('Grid of size');
});

for (const id of ['memory/table', 'brackets/peel']) {
  test(`${id} folds its code, and remembers that it was opened`, async ({ page }) => {
    const stage = await open(page, id, 'step=5');
    const figureWidth = async () => (await stage.locator('[data-figure]').boundingBox()).width;
    await expect(codeOn(stage)).toHaveCount(0);
    expect(await figureWidth()).toBeGreaterThan(0.95 * (await stage.boundingBox()).width);

    await button(stage, 'Code').dblclick();
    await expect(codeOn(stage)).toBeVisible();
    await expect(page).toHaveURL(/panels=/);
    await page.reload();
    await expect(codeOn(await ready(page))).toBeVisible();
    await button(stage, 'Code').click();
    await expect(codeOn(stage)).toHaveCount(0);
    await expect(page).not.toHaveURL(/panels=/);
  });
}

test('a link’s panels decide whether the code shows', async ({ page }) => {
  const stage = await open(page, 'memory/table', 'panels=input,code');
  await expect(codeOn(stage)).toBeVisible();
  await open(page, 'memory/table', 'panels=input,caption,formula,controls');
  await expect(codeOn(stage)).toHaveCount(0);
  await expect(button(stage, 'Code')).toHaveCount(0);
  await open(page, 'brackets/scan');
  await expect(codeOn(stage)).toBeVisible();
});

test('the player’s menu stays open and in the window while it is used', async ({ page }) => {
  for (const [width, height] of [
    [1280, 720],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    const stage = await open(page, 'memory/table', 'step=cell-4-2');
    if (width === 320) await button(stage, 'Input and all controls').click();
    await toggleStepsMenu(stage);
    await button(stage, 'Forward one cell').dblclick();
    await expect(page).toHaveURL(/step=cell-4-0$/);
    await expect(stage.locator('[popover] > *')).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Escape');
    await expect(button(stage, 'Larger steps and speed')).toBeFocused();
  }
});

test('an embed offers editing and examples only if its author asks', async ({
  page,
  host,
  site,
}) => {
  const script = `<script src="${site}chalktrace.js"></script>`;
  const offers = page.getByRole('button', { name: /^(Run|Examples|Examples and drafts)$/ });
  for (const [scene, count] of [
    ['memory/table', 1],
    ['memory/check', 1],
    ['lab/table', 2],
  ]) {
    await host(`${script}<chalk-trace scene="${scene}"></chalk-trace>`);
    await ready(page);
    await expect(offers).toHaveCount(0);
    await page.locator('chalk-trace').evaluate((element) => (element.edit = true));
    await expect(offers).toHaveCount(count);
  }

  await share(await open(page, 'lab/table'), 'Embed…');
  const dialog = page.getByRole('dialog');
  await expect(button(dialog, 'Examples and drafts')).toHaveCount(0);
  await dialog.getByLabel('Offer examples and editing').check();
  await host(await dialog.getByRole('textbox', { name: 'Snippet' }).inputValue());
  await expect(await edit(await ready(page.frameLocator('iframe')))).toContainText('dp[i][w]');
});

test('the table’s formula shows whole under the figure', async ({ page }) => {
  for (const keys of [
    'input=8&step=p4-6-1',
    'input=10&step=p4-10-2',
    'input=10&step=cell-10-2',
    'input=18&step=cell-18-2',
    'input=52&step=p4-50-7',
    'input=2500&step=p4-2400-700',
  ]) {
    const stage = await open(page, 'memory/table', keys);
    await page.evaluate(() => document.fonts.ready);
    const hiddenHeight = await stage
      .getByRole('group', { name: 'Formula' })
      .evaluate((pane) => pane.scrollHeight - pane.clientHeight);
    expect(hiddenHeight, keys).toBe(0);
  }
});
