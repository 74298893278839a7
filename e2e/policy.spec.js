/** Each form under the content security policy that docs/embedding.md gives for it. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/setup.js';
import { build, filesOf, listen, sceneIds } from './support/course.js';
import { ownCopy, script } from './support/embeds.js';
import { button, download, enter, goToEnd, ready, settledLookOf, share } from './support/stage.js';
import { expect, expectFaults, REFUSED_IMAGE, test } from './support/test.js';

const manual = readFileSync(join(root, 'docs/embedding.md'), 'utf8');
const headersFor = (form) => ({
  'content-security-policy': manual.match(
    new RegExp(`^\\| ${form} +\\| \`(default-src.*?)\``, 'm'),
  )[1],
});
const TABLE = '<chalk-trace scene="memory/table" step="47"></chalk-trace>';
const HEAVY = /^2016\.62/;

async function ask(stage, kind) {
  await button(stage, 'Share').click();
  await button(stage, `Save figure as ${kind}`).click();
}

/** A worker must have done it, or the page would have stood still. */
async function recordInWorker(page, stage) {
  const worker = page.waitForEvent('worker');
  await enter(stage, '2500');
  await worker;
  await goToEnd(stage);
  await expect(stage).toHaveAttribute('data-result', HEAVY);
}

test('the element looks and works the same under its policy', async ({ page, host, faults }) => {
  const lookUnder = async (headers) => {
    await host(script('/') + TABLE, { ...ownCopy('chalktrace.js'), headers });
    const stage = await ready(page);
    const look = await settledLookOf(stage);
    const places = (all) => all.map((part) => JSON.stringify(part.getBoundingClientRect()));
    return [look, await stage.locator('.katex-html span').evaluateAll(places)];
  };
  const plain = await lookUnder();
  expect(await lookUnder(headersFor('The element'))).toEqual(plain);

  const stage = await ready(page);
  await download(page, () => ask(stage, 'SVG'));
  await recordInWorker(page, stage);
  for (const id of sceneIds) {
    await page.locator('chalk-trace').evaluate((one, scene) => {
      Object.assign(one, { scene, step: 'end' });
    }, id);
    await expect(page.locator(`[data-scene="${id}"][data-status=ready]`)).toBeVisible();
  }
  expect(faults).toEqual([]);

  await ask(stage, 'PNG');
  await expect(stage.getByRole('alert')).toContainText(/security policy forbids .* Save it as SVG/);
  expect(faults.splice(0)).toEqual([expect.stringMatching(REFUSED_IMAGE)]);
});

test('an element from another origin needs only the additions for it', async ({
  page,
  host,
  site,
}) => {
  const policy = `default-src 'self'; script-src ${site}; worker-src blob:; img-src data:`;
  await host(script(site) + TABLE, { headers: { 'content-security-policy': policy } });
  const stage = await ready(page);
  await download(page, () => ask(stage, 'PNG'));
  await recordInWorker(page, stage);
});

test('a ban on workers is recovered from', async ({ page, host, faults }) => {
  const headers = { 'content-security-policy': "worker-src 'none'" };
  await host(`${script('/')}<chalk-trace scene="memory/table" input="2500" step="end">`, {
    ...ownCopy('chalktrace.js'),
    headers,
  });
  await expect(await ready(page)).toHaveAttribute('data-result', HEAVY);
  expectFaults(
    faults,
    /^Creating a worker from '\S+\/chalktrace\.js' violates .* "worker-src 'none'"/,
  );
});

for (const [form, path] of [
  ['The site', 'memory/table/'],
  ['The single file', 'chalktrace.html#page=memory/table'],
]) {
  test(`${form.toLowerCase()} works under its policy`, async ({ page }) => {
    const files = filesOf(build);
    const { origin, close } = await listen((request, response) =>
      files(request, response.setHeaders(new Headers(headersFor(form)))),
    );
    page.on('close', close);
    await page.goto(`${origin}/${path}`);
    const stage = await ready(page);
    await download(page, () => ask(stage, 'PNG'));
    await share(stage, 'Embed…');
    await download(page, () => button(stage, 'Download the file').click());
    await page.keyboard.press('Escape');
    await recordInWorker(page, stage);
    await page.getByRole('link', { name: /^Next chapter/ }).click();
    await expect(page.locator('[data-scene="memory/choices"]')).toBeVisible();
  });
}
