/** The shelf of classics. */
import { join } from 'node:path';
import { root } from '../scripts/setup.js';
import { expectAccessible } from './support/axe.js';
import { ONLY_IN_FULL } from './support/breadth.js';
import { chalktrace, test } from './support/command.js';
import { editorialIds, singleFile } from './support/course.js';
import { captionOf, phrase } from './support/editorial.js';
import { faultsAt } from './support/fit.js';
import { ready, stepOf, visit } from './support/stage.js';
import { expect } from './support/test.js';

const SCREENS = [
  { width: 1280, height: 720 },
  { width: 375, height: 667 },
];

test('each passes the whole proofreader, in both languages', ONLY_IN_FULL, ({ folder }) => {
  test.setTimeout(900_000);
  const built = chalktrace([
    'build',
    join(root, 'src/lessons/classics'),
    '--out',
    join(folder, 'all.html'),
  ]);
  expect(built).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining(`${editorialIds.length + 1} pages`),
  });
});

for (const id of editorialIds)
  test(
    `every phrase of ${id} plays in the single file, and can be read`,
    id === 'classics/frog' ? {} : ONLY_IN_FULL,
    async ({ page }) => {
      await page.goto(`${singleFile}#page=${id}`);
      const stage = await ready(page);
      const faults = [];
      for (const screen of SCREENS) {
        await page.setViewportSize(screen);
        for (const link of await page.locator('a.moment').all()) {
          await link.dispatchEvent('click');
          await expect(link).toHaveAttribute('aria-current', 'true');
          await expect(stage).toHaveAttribute('data-status', 'ready');
          const found = await stage.evaluate(faultsAt, [await stepOf(stage)]);
          for (const fault of found)
            faults.push(`${screen.width} px, “${await link.textContent()}”, ${fault}`);
        }
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
          screen.width,
        );
      }
      expect(faults).toEqual([]);
    },
  );

test('on a phone the picture follows the text, into the mistake and back', async ({ page }) => {
  await page.setViewportSize(SCREENS[1]);
  await visit(page, 'classics/frog/');
  const stage = await ready(page);
  await expectAccessible(page);
  await page.mouse.wheel(0, 1);
  const read = (words) =>
    phrase(page, words).evaluate((link) => scrollBy(0, link.getBoundingClientRect().top - 470));
  await read('See it fail');
  await expect(stage).toHaveAttribute('data-result', '60');
  await read('The winners');
  await expect(stage).toHaveAttribute('data-result', '50');
  await expect(captionOf(stage)).toBeInViewport();
});
