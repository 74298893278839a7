import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { PDFDocument } from 'pdf-lib';
import { chaptersOf } from './support/course.js';
import { button, download, expectStep, open, stepOf, visit } from './support/stage.js';
import { expect, test } from './support/test.js';

for (const lesson of ['memory', 'brackets']) {
  test(`the ${lesson} lesson can be presented with PageDown alone`, async ({ page }) => {
    await visit(page, `${lesson}/`);
    await page.keyboard.press('f');
    await expect(button(page, 'Stop presenting')).toBeVisible();
    const visited = new Set();
    for (let presses = 0; !(await page.locator('[data-score]').isVisible()); presses++) {
      expect(presses).toBeLessThan(1500);
      await page.keyboard.press('PageDown');
      visited.add(page.url().match(/(\w+\/\w+)\/(#|$)/)[1]);
    }
    expect([...visited].filter((id) => id.startsWith(lesson))).toEqual(chaptersOf(lesson));
  });
}

for (const [width, height] of [
  [1024, 768],
  [1920, 1080],
]) {
  test(`presenting fills ${width}×${height} with a large stage`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const stage = await open(page, 'memory/table', 'step=p3-6-1');
    await page.keyboard.press('f');
    await expect.poll(async () => (await stage.boundingBox()).width).toBeGreaterThan(0.97 * width);
    await expect(stage).toBeInViewport({ ratio: 0.999 });
    const size = await stage
      .locator('[data-caption]')
      .evaluate(
        (p) =>
          (parseFloat(getComputedStyle(p).fontSize) * p.getBoundingClientRect().width) /
          p.offsetWidth,
      );
    expect(size).toBeGreaterThan(height / 42);
  });
}

test('a teacher can blank the screen, list the keys and ask the room', async ({ page }) => {
  const stage = await open(page, 'memory/table', 'step=p4-6-1');
  const step = await stepOf(stage);
  await page.keyboard.press('f');
  await page.keyboard.press('b');
  const blank = page.getByRole('button', { name: /screen is blank/ });
  expect(await blank.boundingBox()).toMatchObject({ x: 0, y: 0 });
  await page.keyboard.press('b');
  await page.keyboard.press('?');
  await button(page.getByRole('dialog', { name: 'Keys' }), 'Close').click();
  await page.keyboard.press('h');
  await expect(stage).toContainText('What is D[6,1]?');
  await page.keyboard.press('PageDown');
  await expect(stage).toContainText('58/15');
  await page.keyboard.press('PageUp');
  await expectStep(stage, step - 1);
});

for (const lesson of ['memory', 'brackets']) {
  test(`the ${lesson} worksheet prints its key on a page of its own`, async ({ page }) => {
    const pagesOn = async (format) =>
      (await PDFDocument.load(await page.pdf({ format }))).getPageCount();
    await page.goto(`${lesson}/worksheet/#seed=12`);
    await expect(page.locator('[data-sheet=key]')).toContainText('Set 12');
    expect([await pagesOn('A4'), await pagesOn('Letter')]).toEqual([3, 3]);
    await page.locator('[data-sheet=key]').evaluate((key) => key.remove());
    expect([await pagesOn('A4'), await pagesOn('Letter')]).toEqual([2, 2]);
  });
}

/** The share of pixels that clearly differ between two PNGs, once both are scaled alike. */
const difference = (page, ...pictures) =>
  page.evaluate(
    async (sources) => {
      const [one, other] = await Promise.all(
        sources.map(async ([data, margin]) => {
          const image = await createImageBitmap(await (await fetch(data)).blob());
          const context = new OffscreenCanvas(400, 160).getContext('2d');
          context.imageSmoothingQuality = 'high';
          const [width, height] = [image.width - 2 * margin, image.height - 2 * margin];
          context.drawImage(image, margin, margin, width, height, 0, 0, 400, 160);
          return context.getImageData(0, 0, 400, 160).data;
        }),
      );
      return one.filter((value, at) => Math.abs(value - other[at]) > 48).length / one.length;
    },
    pictures.map(([bytes, margin]) => [
      `data:image/png;base64,${bytes.toString('base64')}`,
      margin,
    ]),
  );

for (const [id, fragment] of [
  ['memory/table', 'step=p4-6-1'],
  ['memory/table', 'input=200&step=end'],
  ['memory/play', 'flips=1.2&step=end'],
  ['brackets/peel', 'step=cancel-1&theme=dark'],
]) {
  test(`${id} at ${fragment} saves a figure that looks the same`, async ({ page }, info) => {
    const stage = await open(page, id, fragment);
    await page.evaluate(() => document.fonts.ready);
    const seen = [await stage.locator('[data-figure]').screenshot(), 0];
    for (const kind of ['SVG', 'PNG']) {
      await button(stage, 'More').click();
      const saved = await download(page, () => button(stage, `Save figure as ${kind}`).click());
      await saved.saveAs(info.outputPath(`figure.${kind.toLowerCase()}`));
    }
    const png = readFileSync(info.outputPath('figure.png'));
    await page.goto(pathToFileURL(info.outputPath('figure.svg')).href);
    const svg = await page.locator(':root').screenshot();
    await page.goto('about:blank');
    expect(await difference(page, seen, [png, 24])).toBeLessThan(0.004);
    expect(await difference(page, seen, [svg, 12])).toBeLessThan(0.004);
  });
}
