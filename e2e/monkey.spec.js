/** Seeded random use. Whatever was done, the frame must be the one that its link opens. */
import { randomLcg } from 'd3-random';
import { breadthOf, ONLY_IN_FULL } from './support/breadth.js';
import { sceneIds } from './support/course.js';
import * as on from './support/stage.js';
import { expect, test } from './support/test.js';

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 16);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const KEYS = 'ArrowRight ArrowRight ArrowLeft Shift+ArrowRight Shift+ArrowLeft Home End Space';
const TEXTS = [
  '2',
  '6',
  '14',
  '7',
  '',
  'AABB',
  '()',
  '(()(()))',
  ')(',
  'empty',
  '0',
  '3 4',
  '1\n2',
];
/** These open something over the stage, or leave a mark that a link does not hold. */
const ASIDE =
  /Share|^Program$|Check my|Other lang|Hint|Moves and undo|mistake|Zoom|Examples|Case|Predict|Several lines/;

/** Closes what takes room from the figure. */
async function tidy(stage) {
  const open = stage.locator(
    '[aria-label=Dismiss], [aria-label="Several lines"][aria-expanded=true]',
  );
  while ((await open.count()) > 0) await open.first().dispatchEvent('click');
  for (const tab of await on.button(stage, 'Figure').all()) await tab.click();
}

for (const [index, id] of sceneIds.entries()) {
  // The lab starts Python twice here.
  const breadth = id.startsWith('lab/') ? ONLY_IN_FULL : breadthOf(id);
  test(`${id} survives random use`, breadth, async ({ page, context }) => {
    const random = randomLcg((SEED * 100 + index) / 1e6);
    const pick = (items) => items[Math.floor(random() * items.length)];
    await page.addInitScript((state) => {
      Math.random = () => (state = (state * 16807) % 2147483647) / 2147483647;
    }, SEED + index);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    const stage = await on.open(page, id);
    const hasField = await stage.locator('textarea:not([data-program] *)').count();

    const press = () => stage.press(pick(KEYS.split(' ')));
    async function pressButton() {
      const names = await stage
        .locator('button:visible')
        .evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent));
      const nth = pick([...names.keys()].filter((at) => !ASIDE.test(names[at])));
      await stage.evaluate(
        (root, at) =>
          [...root.querySelectorAll('button')].filter((one) => one.checkVisibility())[at]?.click(),
        nth,
      );
    }
    async function clickFigure() {
      const { x, y, width, height } = await stage.locator('[data-figure]').boundingBox();
      if (!id.endsWith('practice'))
        await page.mouse.click(x + random() * width, y + random() * height * 0.7);
    }
    async function choose() {
      for (const menu of await on.button(stage, 'Options').all()) await menu.dispatchEvent('click');
      const list = pick(await stage.locator('select:visible:not([aria-label=Language])').all());
      await list?.evaluate((select, share) => {
        select.selectedIndex = Math.floor(share * select.length);
        select.dispatchEvent(new Event('change', { bubbles: true }));
      }, random());
    }
    const resize = () =>
      page.setViewportSize({ width: pick([320, 375, 700, 1280, 1920]), height: pick([500, 720]) });
    const type = () => (hasField ? on.enter(stage, pick(TEXTS)) : press());
    const acts = [
      press,
      press,
      press,
      pressButton,
      pressButton,
      clickFigure,
      clickFigure,
      choose,
      resize,
      type,
    ];
    for (let done = 0; done < ACTIONS; done++) await pick(acts)();

    await page.mouse.move(0, 0);
    await on.idle(stage);
    // A step there and back stops play, and ends what a link does not hold: a zoom, a pointed cell.
    await stage.press('ArrowLeft');
    await stage.press('ArrowRight');
    await tidy(stage);
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await on.button(stage, 'Share').press('Enter');
    await on.button(stage, 'Copy link').press('Enter');
    await expect(stage).toContainText('Link copied');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const reached = await on.settledLookOf(stage);
    await page.goto('about:blank');
    await page.goto(link);
    await tidy(await on.ready(page));
    await expect.poll(() => on.lookOf(stage)).toEqual(reached);
  });
}
