/** The same scenes as a site, an element and a single file. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { repeatedFor } from './support/breadth.js';
import { build, sceneIds, singleFile } from './support/course.js';
import { button, enter, expectStep, goToEnd, open, ready, stepsOf } from './support/stage.js';
import { expect, test } from './support/test.js';

const FORMS = {
  site: ({ page }, id) => open(page, id),
  async element({ page, host, site }, id) {
    await host(
      `<script src="${site}chalktrace.js"></script><chalk-trace scene="${id}"></chalk-trace>`,
    );
    return ready(page);
  },
  async 'single file'({ page }, id) {
    await page.goto(`${singleFile}#scene=${id}`);
    return ready(page);
  },
};

const CASES = {
  'memory/table': [
    ['8', /^5\.92380952/, '622/105'],
    ['50x50', /^2016\.620722977/, '2016.6207229778'],
  ],
  'brackets/peel': [
    ['(((()()()((())))))', '5', 'worth 5'],
    ['nested 1000000', '500000', 'ATM wins'],
  ],
};

for (const [form, show] of Object.entries(FORMS)) {
  for (const [id, cases] of Object.entries(CASES)) {
    test(`${id} works as ${form} @firefox`, repeatedFor(id), async ({ page, host, site }) => {
      const stage = await show({ page, host, site }, id);
      for (const [input, result, caption] of cases) {
        await enter(stage, input);
        await button(stage, 'Next step').click();
        await expectStep(stage, 1);
        await goToEnd(stage);
        await expect(stage).toHaveAttribute('data-result', result);
        await expect(stage.locator('[data-caption]')).toContainText(caption);
        await expect(stage.locator('[data-figure] svg').first()).toBeVisible();
      }
    });
  }
}

async function expectEveryScene(page, change) {
  for (const id of sceneIds) {
    await change(id);
    const stage = page.locator(`[data-scene="${id}"][data-status=ready]`);
    await expect(stage.locator('[data-figure] svg').first()).toBeVisible();
    await stage.press('End');
    await expectStep(stage, await stepsOf(stage));
  }
}

test('every scene works in the element', async ({ page, host, site }) => {
  await FORMS.element({ page, host, site }, sceneIds[0]);
  const element = page.locator('chalk-trace');
  await expectEveryScene(page, (id) => element.evaluate((one, scene) => (one.scene = scene), id));
});

test('the single file holds the whole course, and makes no request', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(singleFile);
  await page.getByRole('link', { name: /Start the lesson: How long/ }).click();
  await page.locator('a[rel=next]').click();
  await expect(await ready(page)).toHaveAttribute('data-scene', 'memory/play');
  await expectEveryScene(page, (id) => page.goto(`${singleFile}#scene=${id}`));
  expect(requests.filter((url) => !/^(data|blob):/.test(url))).toEqual([singleFile]);
});

test('the single file runs in a sandbox, on a large input', async ({ page, host, site }) => {
  const source = `${site}chalktrace.html#page=memory/table&input=2500&step=end`;
  await host(`<iframe sandbox="allow-scripts" src="${source}" width="1200" height="700"></iframe>`);
  const frame = page.frameLocator('iframe');
  await expect(await ready(frame)).toHaveAttribute('data-result', /^2016\.62/);
  await frame.getByRole('link', { name: /^Next chapter/ }).click();
  await expect(frame.locator('[data-scene="memory/choices"]')).toBeVisible();
});

for (const name of ['chalktrace.js', 'chalktrace.html']) {
  test(`${name} is under 1.2 MB gzipped`, () => {
    const text = readFileSync(join(build, name), 'utf8');
    expect(text.includes('strongly discouraged'), 'Svelte’s development warnings').toBe(false);
    expect(gzipSync(text).length).toBeLessThan(1_200_000);
  });
}

for (const address of [singleFile, 'chalktrace.html']) {
  test(`the single file is its own worker, ${address === singleFile ? 'from a file' : 'on a site'} @firefox`, async ({
    page,
  }) => {
    await page.addInitScript(() => {
      window.Worker = class extends Worker {
        constructor(...given) {
          super(...given);
          this.addEventListener(
            'message',
            ({ data }) => (window.hasWorkerAnswered ||= 'result' in data),
          );
        }
      };
    });
    await page.goto(`${address}#page=memory/table&input=2500&step=end`);
    await expect(await ready(page)).toHaveAttribute('data-result', /^2016\.62/);
    expect(await page.evaluate(() => window.hasWorkerAnswered)).toBe(true);
  });
}

test('the single file typesets a page’s text as the site does', async ({ page, request }) => {
  const formulasIn = (html) => html.match(/<annotation .*?<\/annotation>/gs) ?? [];
  for (const id of ['memory/recap', 'memory/branches', 'brackets/mex']) {
    const onSite = formulasIn(await (await request.get(`${id}/`)).text());
    await page.goto('about:blank');
    await page.goto(`${singleFile}#page=${id}`);
    await expect(page.locator('.prose .katex').first()).toBeAttached();
    const inFile = formulasIn(await page.locator('.prose').first().innerHTML());
    expect(onSite).toEqual(expect.arrayContaining(inFile));
    await expect(page.locator('tex')).toHaveCount(0);
  }
});

test('the site offers every download', async ({ page, request }) => {
  await page.goto('downloads/');
  const links = await page.locator('a[download]').evaluateAll((all) => all.map(({ href }) => href));
  const names = ['chalktrace.html', 'chalktrace.js', 'memory.zip', 'brackets.zip'];
  expect(links.map((link) => link.split('/').pop())).toEqual(expect.arrayContaining(names));
  for (const link of links) await expect(await request.get(link)).toBeOK();
});
