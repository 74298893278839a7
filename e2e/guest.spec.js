import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/setup.js';
import { solve, tasksOf } from './support/answers.js';
import * as on from './support/stage.js';
import { expect, test } from './support/test.js';

const { button, expectStep, frames, ready, stepOf } = on;
const script = (site) => `<script src="${site}chalktrace.js"></script>`;
const element = (rest = '') => `<chalk-trace scene="memory/table" ${rest}></chalk-trace>`;
const iframe = (site, keys, height = 600) =>
  `<iframe title="Stage" src="${site}chalktrace.html#${keys}" width="100%" height="${height}" style="border:0"></iframe>`;
const TALL = '<div style="height:2000px"></div>';
const LISTEN = `<script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>`;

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
  expect(detail).toMatchObject({ scene: 'memory/table', steps: 86, caption: /D\[6,0]/ });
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

  test(`an ${form} pauses when real reveal.js leaves its slide`, async ({ page, host, site }) => {
    const dist = (name) => readFileSync(join(root, 'node_modules/reveal.js/dist', name));
    await host(
      `<link rel="stylesheet" href="/reveal.css"><div class="reveal"><div class="slides">
      <section>${embed(site, '1')}</section><section>Next</section></div></div>
      <script src="/reveal.js"></script><script>Reveal.initialize()</script>`,
      { '/reveal.js': dist('reveal.js'), '/reveal.css': dist('reveal.css') },
    );
    const stage = await stageIn(page);
    await stage.press('ArrowRight');
    expect(await page.evaluate('Reveal.getIndices().h')).toBe(0);
    await stage.press('Space');
    await expect(stage.getByLabel('Pause')).toBeAttached();
    await page.evaluate('Reveal.next()');
    await expect(stage.getByLabel('Play', { exact: true })).toBeAttached();
  });
}

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 667 } });

  test('a swipe over a large table scrolls the host', async ({ page, host, site }) => {
    await host(script(site) + element('input="200" step="900"') + TALL);
    await ready(page);
    const input = await page.context().newCDPSession(page);
    const touch = (type, y) =>
      input.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 150, y }] : [] });
    await touch('touchStart', 250);
    for (const y of [230, 200, 160, 110, 60]) await touch('touchMove', y);
    await touch('touchEnd');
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

for (const width of [375, 900]) {
  test(`at ${width} by a fixed 500 px, figure, caption and controls are in view`, async ({
    page,
    host,
    site,
  }) => {
    await page.setViewportSize({ width, height: 720 });
    await host(iframe(site, 'scene=memory/table&step=47', 500));
    const stage = await ready(page.frameLocator('iframe'));
    for (const part of ['[data-figure]', '[data-caption]', '[aria-label="Next step"]']) {
      await expect(stage.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
  });
}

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
      const [begin, end] = [window[start], window[stop]];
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

test('a host’s ban on workers is recovered from', async ({ page, host, site, faults }) => {
  const headers = { 'content-security-policy': "worker-src 'none'" };
  await host(script(site) + element('input="2500" step="end"'), { headers });
  await expect(await ready(page)).toHaveAttribute('data-result', /^2016\.62/);
  expect(faults.splice(0).join()).toContain('worker-src');
});

test('embedded practice reports by SPLICE and the answer event', async ({ page, host, site }) => {
  const [task] = tasksOf('brackets');
  await host(LISTEN + iframe(site, 'scene=brackets/practice'));
  await solve(await ready(page.frameLocator('iframe')), [task]);
  await expect
    .poll(() => page.evaluate('heard'))
    .toContainEqual(
      expect.objectContaining({ subject: 'SPLICE.reportScoreAndState', score: 2 / 30 }),
    );

  await host(`${script(site)}<chalk-trace scene="brackets/practice"></chalk-trace>
    <script>addEventListener('answer', ({ detail }) => (window.told = detail))</script>`);
  await solve(await ready(page), [task]);
  expect(await page.evaluate('told')).toMatchObject({ correct: true, score: 2 / 30 });
});
