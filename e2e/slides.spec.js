/** Keys, clickers and autoplay: in the real reveal.js, and in a stage that stands alone. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/setup.js';
import { singleFile } from './support/course.js';
import { iframe, ownCopy, script } from './support/embeds.js';
import { button, expectStep, frames, ready, stepOf } from './support/stage.js';
import { expect, test as base } from './support/test.js';

const dist = (name) => readFileSync(join(root, 'node_modules/reveal.js/dist', name));

const test = base.extend({
  /** Opens a deck that fades from slide to slide, so that its unseen slides stay in place. */
  deck: ({ page, host }, use) =>
    use(async (slides, settings = {}, plugins = '') => {
      const config = JSON.stringify({ transition: 'fade', ...settings });
      await host(
        `<link rel="stylesheet" href="/reveal.css"><div class="reveal"><div class="slides">
        ${slides.map((slide) => `<section>${slide}</section>`).join('')}</div></div>
        <script src="/reveal.js"></script><script>Reveal.initialize({ ...${config}, plugins: [${plugins}] })</script>`,
        {
          '/reveal.js': dist('reveal.js'),
          '/reveal.css': dist('reveal.css'),
          ...ownCopy('chalktrace.html'),
        },
      );
      await page.waitForFunction('Reveal.isReady()');
    }),
});

const expectSlide = (page, index) =>
  expect.poll(() => page.evaluate('Reveal.getIndices().h')).toBe(index);
const element = (site, scene, options = '') =>
  `${script(site)}<chalk-trace scene="${scene}" ${options}></chalk-trace>`;
// An unseen slide is hidden from screen readers, so its buttons have no role.
const control = (stage, name) => stage.getByLabel(name, { exact: true });

test('what is typed into the element stays out of the deck', async ({ page, site, deck }) => {
  await deck(['Title', element(site, 'memory/practice') + element(site, 'memory/table'), 'End']);
  await page.keyboard.press('ArrowRight');
  const [practice, table] = [0, 1].map((nth) => page.locator('[data-scene]').nth(nth));
  await practice.getByLabel('Your answer').pressSequentially('1/11');
  await page.keyboard.press('Enter');
  await expect(practice.locator('[data-outcome]')).toHaveAttribute('data-outcome', 'right');
  await button(practice, 'Continue').press('Space');
  await expectStep(practice, 1);
  await practice.getByRole('spinbutton').press('b');

  await table.locator('textarea').clear();
  await page.keyboard.type('4 pairs');
  await expect(table.locator('textarea')).toHaveValue('4 pairs');
  await button(table, 'Code').click();
  await table.getByLabel('Language').press('p');
  await expect(table.getByLabel('Language')).toHaveValue('python');
  expect(await page.evaluate('[Reveal.getIndices().h, Reveal.isPaused()]')).toEqual([1, false]);
});

test('with the plugin, a clicker steps an element through its range, and on, and back', async ({
  page,
  site,
  deck,
}) => {
  await deck(
    ['Title', element(site, 'memory/table', 'from="5" to="7"'), 'End'],
    {},
    'RevealChalktrace',
  );
  const stage = page.locator('[data-scene]');
  for (const [key, slide, step] of [
    ['PageDown', 1, 5],
    ['PageDown', 1, 6],
    ['ArrowRight', 1, 7],
    ['PageDown', 2, 7],
    ['PageUp', 1, 7],
    ['PageUp', 1, 6],
    ['PageUp', 1, 5],
    ['PageUp', 0, 5],
  ]) {
    await page.keyboard.press(key);
    await expectSlide(page, slide);
    await expectStep(stage, step);
  }
});

const FORMS = {
  element: (site, more) => element(site, 'memory/table', `to="40" ${more}`),
  iframe: (site, more) => iframe(site, `scene=memory/table&to=40&${more}`),
  'iframe of the deck’s origin': (_, more) => iframe('/', `scene=memory/table&to=40&${more}`),
};

for (const [form, embed] of Object.entries(FORMS)) {
  const stageIn = (page) => ready(form === 'element' ? page : page.frameLocator('iframe'));

  test(`after a click in an ${form}, a clicker always moves something`, async ({
    page,
    site,
    deck,
  }) => {
    await deck([embed(site, 'step=37'), 'Second', 'Third']);
    const stage = await stageIn(page);
    // For a second after a slide appears, reveal.js takes the focus back from its frames.
    await expect(async () => {
      await stage.getByRole('slider').fill('37');
      await button(stage, 'Next step').click();
      await page.keyboard.press('ArrowRight');
      expect(await stepOf(stage)).toBe(39);
    }).toPass();
    await expectSlide(page, 0);
    if (form !== 'element') {
      await page.keyboard.press('PageDown');
      await expectStep(stage, 40);
    }
    const left = await stepOf(stage);
    await page.keyboard.press('PageDown');
    await expectSlide(page, 1);
    await frames(page);
    await page.keyboard.press('ArrowRight');
    await expectSlide(page, 2);
    await page.keyboard.press('PageUp');
    await expectSlide(page, 1);
    await expectStep(stage, left);
  });

  test(`an ${form} plays from its start when its slide fades in, and pauses when it fades out`, async ({
    page,
    site,
    deck,
  }) => {
    const fast = form === 'element' ? 'options="speed=16" autoplay' : 'speed=16&autoplay=1';
    await deck(['Title', embed(site, fast), 'End']);
    const stage = await stageIn(page);
    // From another origin a frame cannot know that it is unseen, and starts again when it is shown.
    if (form === 'iframe') await expect.poll(() => stepOf(stage)).toBeGreaterThan(3);
    else await expect(control(stage, 'Play')).toBeAttached();
    await stage.evaluate((one) => {
      const note = () => (window.least = Math.min(window.least ?? Infinity, one.dataset.step));
      new MutationObserver(note).observe(one, { attributeFilter: ['data-step'] });
    });
    await page.evaluate('Reveal.next()');
    await expect.poll(() => stage.evaluate(() => window.least ?? Infinity)).toBeLessThan(3);
    await expect(control(stage, 'Pause')).toBeAttached();
    await page.evaluate('Reveal.next()');
    await expect(control(stage, 'Play')).toBeAttached();
    expect(await stepOf(stage)).toBeLessThan(40);
  });
}

test('a frame that is told to stop while on show can still be played', async ({
  page,
  site,
  deck,
}) => {
  await deck([iframe(site, 'scene=memory/table&autoplay=1&speed=4')], { autoPlayMedia: false });
  const stage = await ready(page.frameLocator('iframe'));
  await page.evaluate('Reveal.sync()');
  await button(stage, 'Play').click();
  await expect(button(stage, 'Pause')).toBeVisible();
  await expect(stage).not.toHaveAttribute('data-step', `${await stepOf(stage)}`);
});

test('a lone stage heeds a clicker, the arrows and F without a click', async ({ page }) => {
  await page.goto(`${singleFile}#scene=memory/table`);
  const stage = await ready(page);
  for (const [key, step] of [
    ['PageDown', 1],
    ['ArrowRight', 2],
    ['PageUp', 1],
  ]) {
    await page.keyboard.press(key);
    await expectStep(stage, step);
  }
  await page.keyboard.press('f');
  await expect(button(page, 'Stop presenting')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expectStep(stage, 2);
  await expect(button(stage, 'Next step')).toBeInViewport({ ratio: 0.99 });
});
