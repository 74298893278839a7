import { button, open, ready } from './support/stage.js';
import { expect, test } from './support/test.js';

const listOf = (stage) => stage.locator(':popover-open .list');

async function expectHangsFromBar(stage, scale) {
  await expect(async () => {
    const [list, bar] = await Promise.all(
      [listOf(stage), stage.locator('.stage-bar')].map((one) => one.boundingBox()),
    );
    const gaps = [list.y - bar.y - bar.height, bar.x + bar.width - list.x - list.width];
    expect(gaps).toEqual([expect.closeTo(0, 0), expect.closeTo(8 * scale, 0)]);
  }).toPass({ timeout: 15_000 });
}

test('a menu closes on its button, a choice, Escape, Tab or a press elsewhere', async ({
  page,
}) => {
  const stage = await open(page, 'brackets/peel');
  const opener = button(stage, 'Examples');
  for (const [close, isFocused] of [
    [() => opener.click(), true],
    [() => stage.getByRole('button', { name: /last example/ }).click(), true],
    [() => button(stage, 'Open a file…').press('Escape'), true],
    [() => button(stage, 'Open a file…').press('Tab'), false],
    [() => page.getByRole('heading', { level: 1 }).click(), false],
  ]) {
    await opener.click();
    await expect(opener).toHaveAttribute('aria-expanded', 'true');
    await expectHangsFromBar(stage, 1);
    await close();
    await expect(listOf(stage)).toHaveCount(0);
    await expect(opener).toHaveAttribute('aria-expanded', 'false');
    expect(await opener.evaluate((one) => one.matches(':focus'))).toBe(isFocused);
  }
});

test('a menu is magnified with a presentation, which outlasts its Escape', async ({ page }) => {
  const stage = await open(page, 'brackets/peel');
  await page.keyboard.press('f');
  await expect(button(page, 'Stop presenting')).toBeVisible();
  await page.keyboard.press('i');
  await button(stage, 'Examples').click();
  await expectHangsFromBar(stage, 720 / 432);
  await page.keyboard.press('Escape');
  await expect(listOf(stage)).toHaveCount(0);
  await expect(button(page, 'Stop presenting')).toBeVisible();
});

test('a menu follows a host that scales, scrolls and fades it @firefox', async ({
  page,
  host,
  site,
}) => {
  await host(`<script src="${site}chalktrace.js"></script>
    <main style="height:500px;overflow:auto;scale:0.75">
      <chalk-trace scene="brackets/peel"></chalk-trace><p style="height:900px"></p>
    </main>`);
  const stage = await ready(page);
  await button(stage, 'Share').click();
  await expectHangsFromBar(stage, 0.75);
  await page.evaluate(() => document.querySelector('main').scrollBy(0, 20));
  await expectHangsFromBar(stage, 0.75);
  await page.evaluate(() => (document.querySelector('main').style.opacity = 0));
  await expect(listOf(stage)).toHaveCount(0);
});
