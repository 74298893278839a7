/** On a phone the stage follows the text, and never at the cost of what the reader typed or played. */
import { singleFile } from './support/course.js';
import { button, enter, frames, open, ready } from './support/stage.js';
import { expect, test } from './support/test.js';

test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });
test.beforeEach(({ page }) => page.clock.install());

const phraseWith = (page, keys) => page.locator(`a.moment[data-fragment*="${keys}"]`).first();
const fieldOf = (page) => page.locator('[data-scene] textarea');
const followButton = (page) => button(page, 'Follow the text');

/** Scrolls, and lets every timer that the scroll has started run out. */
async function scrollBy(page, distance) {
  await page.clock.runFor(1000);
  await page.evaluate((by) => scrollBy(0, by), distance);
  await frames(page);
  await page.clock.runFor(1000);
}

/** Scrolls until a phrase has just passed the line that the reader is taken to be reading. */
async function readOn(page, phrase) {
  const distance = await phrase.evaluate((link) => {
    const stage = document.querySelector('.stage-place');
    const bottom = stage.offsetHeight + parseFloat(getComputedStyle(stage).top);
    const line = bottom + Math.min(0.45 * (innerHeight - bottom), 180);
    const [{ top, left, height }] = link.getClientRects();
    const column = link.closest('.text').getBoundingClientRect();
    return Math.ceil(top + (height * (left - column.left)) / column.width - line) + 1;
  });
  await scrollBy(page, distance);
}

const FORMS = {
  'the site': (id) => `${id}/`,
  'the single file': (id) => `${singleFile}#page=${id}`,
};

for (const [form, addressOf] of Object.entries(FORMS)) {
  test(`in ${form}, a typed input that equals an example outlasts scrolling, a reload and Back`, async ({
    page,
  }) => {
    await page.goto(addressOf('memory/table'));
    await enter(await ready(page), '2500');
    await readOn(page, phraseWith(page, 'step=p1-6-1'));
    await expect(fieldOf(page)).toHaveValue('2500');

    await page.reload();
    await ready(page);
    await readOn(page, phraseWith(page, 'step=p3-6-1'));
    await expect(fieldOf(page)).toHaveValue('2500');

    await phraseWith(page, 'step=p3-6-1').tap();
    await expect(page).toHaveURL(/input=8&step=p3-6-1$/);
    await page.goBack();
    await expect(fieldOf(page)).toHaveValue('2500');
    await readOn(page, phraseWith(page, 'step=p4-4-1'));
    await expect(fieldOf(page)).toHaveValue('2500');
  });

  for (const [kind, text] of [
    ['a typed string', '(())(())()'],
    ['a string that was refused', '(()'],
  ])
    test(`in ${form}, Back brings back ${kind} that a phrase replaced`, async ({ page }) => {
      await page.goto(addressOf('brackets/peel'));
      await enter(await ready(page), text);
      await phraseWith(page, 'step=peel-1').tap();
      await expect(page).toHaveURL(/step=peel-1$/);
      await page.goBack();
      await expect(fieldOf(page)).toHaveValue(text);
    });
}

test('an example that a phrase set is still the text’s after a reload, and adds no history', async ({
  page,
}) => {
  await open(page, 'memory/table');
  const entries = await page.evaluate(() => history.length);
  await readOn(page, phraseWith(page, 'input=2500'));
  await expect(page).toHaveURL(/input=2500/);
  await page.reload();
  await ready(page);
  await readOn(page, phraseWith(page, 'step=p3-6-1'));
  await expect(page).toHaveURL(/input=8&step=p3-6-1$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test('after a move the page says that it has stopped following, and one press resumes', async ({
  page,
}) => {
  const stage = await open(page, 'memory/play');
  await stage.locator('[data-card="1"]').tap();
  await expect(page).toHaveURL(/flips=1&/);
  await readOn(page, phraseWith(page, 'input=AABB&'));
  await expect(page).toHaveURL(/flips=1&/);
  await expect(page.getByText('The picture stays on your game.')).toBeInViewport();

  await followButton(page).tap();
  await expect(fieldOf(page)).toHaveValue('AABB');
  await expect(followButton(page)).toHaveCount(0);
  await readOn(page, phraseWith(page, 'input=ABBA&'));
  await expect(fieldOf(page)).toHaveValue('ABBA');
  await page.goBack();
  await expect(page).toHaveURL(/flips=1&/);
});

test('following goes on after the player has played', async ({ page }) => {
  const stage = await open(page, 'memory/table');
  await readOn(page, phraseWith(page, 'step=p1-6-1'));
  await button(stage, 'Play').tap();
  await page.clock.runFor(4000);
  await expect(page).not.toHaveURL(/step=p1-6-1$/);
  await readOn(page, phraseWith(page, 'step=p4-4-1'));
  await expect(page).toHaveURL(/step=p4-4-1$/);
});

test('scrolling back takes away the game and the switches that the text put on stage', async ({
  page,
}) => {
  await open(page, 'memory/play');
  const opening = await fieldOf(page).inputValue();
  for (const scrollBack of [
    () => readOn(page, phraseWith(page, 'recall=on')),
    () => scrollBy(page, -10_000),
  ]) {
    await readOn(page, phraseWith(page, 'coach=on'));
    await readOn(page, phraseWith(page, 'input=AABB&'));
    await expect(page).toHaveURL(/input=AABB&.*flips=1/);
    await scrollBack();
    await expect(fieldOf(page)).toHaveValue(opening);
    await expect(page).not.toHaveURL(/flips=|coach=/);
  }
});
