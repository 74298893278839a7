/** Frames whose height the host has fixed: Jupyter Book 2's, and a snippet's on a phone. */
import { readFileSync } from 'node:fs';
import { iframe, swipeUp, TALL } from './support/embeds.js';
import { faultsAt } from './support/fit.js';
import { answer, button, download, enter, ready, seek, stepOf, stepsOf } from './support/stage.js';
import { expect, test } from './support/test.js';

/** Whatever scrolls inside a frame is partly out of sight, and takes a swipe from the host. */
const scrollers = (stage) =>
  stage.evaluate((root) =>
    [root.closest('.room'), ...root.querySelectorAll(':not(.lines, textarea)')]
      .filter((part) => /auto|scroll/.test(getComputedStyle(part).overflowY))
      .filter((part) => part.scrollHeight > part.clientHeight + 1)
      .map(({ className, localName }) => className || localName),
  );

async function expectAllInSight(stage) {
  await expect.poll(() => scrollers(stage)).toEqual([]);
  await expect(stage.getByLabel('Next step')).toBeInViewport({ ratio: 0.99 });
  expect(await stage.evaluate(faultsAt, [await stepOf(stage)])).toEqual([]);
}

for (const [width, height] of [
  [700, 420],
  [375, 600],
]) {
  test.describe(`in a frame of ${width} by ${height}`, () => {
    test.use({ viewport: { width, height: 667 }, hasTouch: true });

    async function show({ page, host, site }, keys) {
      await host(`<body style="margin:0">${iframe(site, keys, height)}${TALL}`);
      return ready(page.frameLocator('iframe'));
    }

    test('a scene, its panels and a refusal are in sight', async ({ page, host, site }) => {
      const stage = await show({ page, host, site }, 'scene=memory/table');
      for (const step of [0, await stepsOf(stage), 47]) {
        await seek(stage, step);
        await expectAllInSight(stage);
      }
      for (const tab of ['Formula', 'Code']) {
        await button(stage, tab).click();
        await expect(stage.getByRole('group', { name: tab })).toBeInViewport({ ratio: 0.99 });
        await expectAllInSight(stage);
      }
      await button(stage, 'Share').click();
      const saved = await download(page, () => button(stage, 'Save figure as SVG').click());
      expect(readFileSync(await saved.path(), 'utf8')).toContain('8/3');
      await enter(stage, '2\n2 2\n3 3');
      await expect(stage.getByRole('alert')).toBeInViewport({ ratio: 0.99 });
      await expect.poll(() => scrollers(stage)).toEqual([]);
    });

    test('practice keeps its feedback in sight, and leaves the host its swipes', async ({
      page,
      host,
      site,
    }) => {
      const stage = await show({ page, host, site }, 'scene=memory/practice&step=3');
      await answer(stage, '7');
      for (const help of ['Hint', 'Show me']) {
        await button(stage, help).click();
        await expectAllInSight(stage);
      }
      await seek(stage, 8);
      await expectAllInSight(stage);
      await swipeUp(page, 150, 250);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    });

    test('a prediction and its hint are in sight', async ({ page, host, site }) => {
      const stage = await show({ page, host, site }, 'scene=brackets/peel&predict=1');
      await button(stage, 'Next question').click();
      await answer(stage, '7');
      await button(stage, 'Hint').click();
      await expectAllInSight(stage);
    });
  });
}
