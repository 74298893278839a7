import {
  expectAccessible,
  expectAccessibleWithFrames,
  expectStillAccessible,
} from './support/axe.js';
import { breadthOf, ONLY_IN_FULL } from './support/breadth.js';
import { pageIds, sceneIds } from './support/course.js';
import {
  answer,
  button,
  lookOf,
  open,
  ready,
  seek,
  settledLookOf,
  share,
  stepOf,
  stepsOf,
  tabTo,
  visit,
} from './support/stage.js';
import { expect, test } from './support/test.js';

/** Between them, their texts have every style. */
const FULLEST = ['memory/erratum', 'brackets/scan', 'memory/practice'];

for (const id of [
  '',
  'progress',
  'downloads',
  'lecture',
  'assign',
  'results',
  'homework',
  ...pageIds,
]) {
  test(
    `/${id} passes axe, light and wide, and dark and narrow`,
    breadthOf(id),
    async ({ page }) => {
      await visit(page, id && `${id}/`);
      const stage = sceneIds.includes(id) && (await ready(page));
      const steps = stage && (await stepsOf(stage));
      if (steps) await seek(stage, Math.floor(0.6 * steps));
      await expectAccessible(page);

      await page.emulateMedia({ colorScheme: 'dark' });
      await page.setViewportSize({ width: 320, height: 640 });
      if (stage) await stage.press('End');
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      await expectStillAccessible(page, stage && !FULLEST.includes(id));
    },
  );
}

test('a question, a refusal, a menu, a dialog and presenting pass axe', async ({ page }) => {
  const stage = await open(page, 'memory/table', 'input=52&step=open-6-1&predict=1&seed=x');
  await expectAccessible(page);
  await button(stage, 'Share').click();
  await expectAccessible(page);
  await button(stage, 'Embed…').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await share(stage, 'Present');
  await expect(button(page, 'Stop presenting')).toBeVisible();
  await expectAccessible(page);
});

test('the embeds pass axe', ONLY_IN_FULL, async ({ page, host, site }) => {
  await host(`<script src="${site}chalktrace.js"></script>
    <chalk-trace scene="brackets/peel" step="16" theme="dark"></chalk-trace>
    <iframe title="Table" src="${site}chalktrace.html#scene=memory/table&step=47" width="900" height="600"></iframe>`);
  await ready(page);
  await ready(page.frameLocator('iframe'));
  await expectAccessibleWithFrames(page);
});

const cursorIn = (figure) =>
  figure.evaluate((root) =>
    document.getElementById(root.getAttribute('aria-activedescendant')).getAttribute('aria-label'),
  );

test('a screen reader can move through the table, and gets MathML', async ({ page }) => {
  const stage = await open(page, 'memory/table', 'step=cell-6-1');
  await tabTo(page, stage.getByRole('grid'));
  await page.keyboard.press('ArrowUp');
  expect(await cursorIn(stage.getByRole('grid'))).toBe('D[4,1]: 7/3');
  await page.keyboard.press('Enter');
  await expect(stage.locator('[aria-live][data-spoken]')).toContainText('D[4,1] = 7/3');
  await expect(stage.locator('math mfrac').first()).toBeAttached();
});

test('a screen reader can move through the tree', async ({ page }) => {
  const stage = await open(page, 'brackets/move', 'input=(())()');
  await tabTo(page, stage.getByRole('tree'));
  await page.keyboard.press('ArrowDown');
  expect(await cursorIn(stage.getByRole('tree'))).toBe('Pair at 1, value 2');
});

test('under reduced motion nothing moves, and nothing plays by itself', async ({ page }) => {
  // With the clock stopped, what a script eases never arrives.
  await page.clock.install();
  const stage = await open(page, 'brackets/peel', 'step=16');
  const whole = await settledLookOf(stage);
  await seek(stage, 10);
  await settledLookOf(stage);
  await page.clock.pauseAt(Date.now() + 60_000);
  await stage.getByRole('slider').fill('16');
  // Long enough for the formula to follow, and far too short for an ease.
  await page.clock.runFor(50);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await lookOf(stage)).toEqual(whole);

  await page.clock.resume();
  await visit(page, './');
  await ready(page);
  await expect(button(page, 'Play').first()).toBeVisible();
  await expect(button(page, 'Pause')).toHaveCount(0);
});

/** Does what a browser's translator does: swaps each text, now and later, for `<font>` elements. */
function translate() {
  function swap() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const { parentElement: parent, data } = text;
      if (!parent.translate || !data.trim() || parent.closest('font, script, textarea')) continue;
      const font = Object.assign(document.createElement('font'), { innerHTML: '<font></font>' });
      font.firstChild.textContent = data.toUpperCase();
      text.replaceWith(font);
    }
  }
  swap();
  new MutationObserver(swap).observe(document.body, { childList: true, subtree: true });
}

test('a translated page keeps working, with its formulas and code as they were', async ({
  page,
}) => {
  const stage = await open(page, 'memory/table', 'step=p4-6-1&predict=1');
  const step = await stepOf(stage);
  await page.evaluate(translate);
  await answer(stage, '58/15');
  await button(stage, 'CONTINUE').click();
  await expect(stage.locator('[data-caption]')).toContainText('VALUE: D[6,1] = 58/15');
  await expect(stage).toContainText(`${step + 1} / `);
  await expect(page.locator(':is(.katex, code) font')).toHaveCount(0);
});
