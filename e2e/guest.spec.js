import { solve, tasksOf } from './support/answers.js';
import { iframe, LISTEN, script, swipeUp, TALL } from './support/embeds.js';
import * as on from './support/stage.js';
import { expect, test } from './support/test.js';

const { button, expectStep, frames, ready, stepOf } = on;
const element = (rest = '') => `<chalk-trace scene="memory/table" ${rest}></chalk-trace>`;

test('stages are independent, and answer to properties and methods', async ({
  page,
  host,
  site,
}) => {
  await host(script(site).repeat(2) + element('step="4"') + element('input="4"'));
  const [first, second] = [0, 1].map((nth) => page.locator('[data-scene]').nth(nth));
  await expectStep(first, 4);
  const detail = await page.evaluate(() => {
    const stage = document.querySelector('chalk-trace');
    stage.step = 'cell-6-1';
    stage.next();
    return new Promise((resolve) => {
      addEventListener('stepchange', ({ detail }) => detail.step === 50 && resolve(detail));
    });
  });
  expect(detail).toMatchObject({ scene: 'memory/table', steps: 86 });
  expect(detail.caption).toContain('D[6,0]');
  await expect(first.locator('[data-caption]')).toHaveText(detail.caption);
  await expectStep(second, 0);
  expect(new URL(page.url()).hash).toBe('');
});

test('styles leak neither in nor out', async ({ page, host, site }) => {
  const styleOf = (target) =>
    target.evaluate((one) => {
      const style = getComputedStyle(one);
      const names = ['font', 'color', 'letterSpacing', 'textTransform', 'textAlign', 'boxSizing'];
      return names.map((name) => style[name]);
    });
  const own = '<p id="own" class="button chalk">Host</p>';
  await host(own);
  const hostStyle = await styleOf(page.locator('#own'));
  await host(own + script(site) + element());
  const caption = (await ready(page)).locator('[data-caption]');
  const plain = await styleOf(caption);
  expect(await styleOf(page.locator('#own'))).toEqual(hostStyle);
  await page.addStyleTag({
    content:
      'html { font-size: 40px } * { color: red; font: italic 30px/3 cursive; letter-spacing: 4px; text-transform: uppercase; text-align: right }',
  });
  expect(await styleOf(caption)).toEqual(plain);
});

for (const form of ['element', 'iframe']) {
  const embed = (site, autoplay = '0') =>
    form === 'element'
      ? script(site) + element(`input="52" step="200" autoplay="${autoplay}"`)
      : iframe(site, `scene=memory/table&input=52&step=200&autoplay=${autoplay}`);
  const stageIn = (page) => ready(form === 'element' ? page : page.frameLocator('iframe'));

  test(`a playing ${form} takes no focus and does not scroll the host`, async ({
    page,
    host,
    site,
  }) => {
    await host(`<input autofocus><div style="height:400px"></div>${embed(site, '1')}${TALL}`);
    await expect(await stageIn(page)).not.toHaveAttribute('data-step', '200');
    await expect(page.locator('body > input')).toBeFocused();
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test(`an ${form} leaves the host its keys, Tab and wheel`, async ({ page, host, site }) => {
    await host(`${embed(site)}<a href="#" id="after">After</a>${TALL}`);
    const stage = await stageIn(page);
    await page.keyboard.press('ArrowRight');
    await stage.press('ArrowRight');
    await expectStep(stage, 201);
    await on.tabTo(page, page.locator('#after'));
    await stage.locator('[data-figure]').hover();
    await page.mouse.wheel(0, 300);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  });

  test(`an ${form} pauses out of sight`, async ({ page, host, site }) => {
    await host(embed(site, '1') + TALL);
    const stage = await stageIn(page);
    await expect(button(stage, 'Pause')).toBeAttached();
    await page.evaluate(() => scrollTo(0, 2000));
    await expect(button(stage, 'Play')).toBeAttached();
  });
}

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 667 } });

  test('a swipe over a large table scrolls the host', async ({ page, host, site }) => {
    await host(script(site) + element('input="200" step="900"') + TALL);
    await ready(page);
    await swipeUp(page, 150, 250);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });
});

test('a frame asks for its height at each width, settles, and clips nothing', async ({
  page,
  host,
  site,
}) => {
  const resize = `<script>addEventListener('message', ({ data }) => (document.querySelector('iframe').height = data.height))</script>`;
  await host(
    `<body style="margin:0">${LISTEN}${resize}${iframe(site, 'scene=memory/table&step=47', 150)}`,
  );
  const frame = page.frameLocator('iframe');
  const stage = await ready(frame);
  const overflow = () =>
    frame
      .locator('.room')
      .evaluate(
        (room) => room.scrollWidth - room.clientWidth + room.scrollHeight - room.clientHeight,
      );
  for (const width of [320, 500, 700, 1200]) {
    await page.setViewportSize({ width, height: 1000 });
    await frames(page);
    await expect.poll(overflow).toBe(0);
    await expect(stage).toBeInViewport({ ratio: 0.999 });
    const { length } = await page.evaluate('heard');
    await frames(page);
    expect(await page.evaluate('heard.length')).toBe(length);
  }
  expect(await page.evaluate('heard[0].subject')).toBe('lti.frameResize');
});

test('only the parent’s well-formed messages are heeded', async ({ page, host, site }) => {
  await host(`${iframe(site, 'scene=memory/table&autoplay=1')}<iframe srcdoc="Sibling"></iframe>`);
  const stage = await ready(page.frameLocator('iframe[title]'));
  await page.frames()[2].evaluate(() => parent.frames[0].postMessage('slide:stop', '*'));
  await page.evaluate(() => {
    for (const data of [null, 7, {}, ['slide:stop']]) window.frames[0].postMessage(data, '*');
  });
  await expect(stage).not.toHaveAttribute('data-step', `${await stepOf(stage)}`);
  await page.evaluate(() => window.frames[0].postMessage('slide:stop', '*'));
  await expect(button(stage, 'Play')).toBeVisible();
});

test('removing the element frees its worker and timers', async ({ page, host, site }) => {
  await page.addInitScript(() => {
    const live = (window.live = new Set());
    for (const [start, stop] of [
      ['setTimeout', 'clearTimeout'],
      ['requestAnimationFrame', 'cancelAnimationFrame'],
    ]) {
      const begin = window[start];
      const end = window[stop];
      window[start] = (run, delay) => {
        const id = begin((...all) => (live.delete(start + id), run(...all)), delay);
        return (live.add(start + id), id);
      };
      window[stop] = (id) => (live.delete(start + id), end(id));
    }
    // A worker that is never given its order stays busy.
    Worker.prototype.postMessage = () => {};
  });
  const worker = page.waitForEvent('worker');
  await host(script(site) + element('autoplay') + element('input="5000"'));
  const closed = (await worker).waitForEvent('close');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.evaluate(() => document.body.replaceChildren());
  await closed;
  await expect.poll(() => page.evaluate('live.size'), { timeout: 5000 }).toBe(0);
});

test('practice in the element tells of each answer', async ({ page, host, site }) => {
  await host(`${script(site)}<chalk-trace scene="brackets/practice"></chalk-trace>
    <script>addEventListener('answer', ({ detail }) => (window.told = detail))</script>`);
  await solve(await ready(page), tasksOf('brackets').slice(0, 1));
  expect(await page.evaluate('told')).toMatchObject({ correct: true, score: 2 / 30 });
});

test('a frame that is sent to another scene just after a step goes there', async ({
  page,
  site,
}) => {
  await page.clock.install();
  // Holds back the browser's own announcement, as a busy page would.
  await page.addInitScript(() =>
    addEventListener('hashchange', (event) => event.isTrusted && event.stopImmediatePropagation()),
  );
  await page.goto(`${site}chalktrace.html#scene=memory/table`);
  const stage = await ready(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const step of [1, 2]) await on.seek(stage, step);
  // The second step is still to be written when the address changes.
  await page.evaluate(() => (location.hash = 'scene=brackets/peel'));
  await page.clock.runFor(1000);
  await page.evaluate(() => dispatchEvent(new Event('hashchange')));
  await expect(stage).toHaveAttribute('data-scene', 'brackets/peel');
});
