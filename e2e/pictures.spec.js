import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './support/course.js';
import { button, download, open, ready } from './support/stage.js';
import { expect, expectFaults, REFUSED_IMAGE, test } from './support/test.js';

const MARGIN = 12;
const hasRsvg = !spawnSync('rsvg-convert', ['--version']).error;

async function ask(stage, kind) {
  await button(stage, 'Share').click();
  await button(stage, `Save figure as ${kind}`).click();
}

async function save(stage, kind) {
  const saved = await download(stage.page(), () => ask(stage, kind));
  return readFileSync(await saved.path());
}

/** The figure on the screen, without its controls. */
async function screenshotOf(stage) {
  const figure = stage.locator('[data-figure]');
  await figure.evaluate(() => document.fonts.ready);
  await figure.scrollIntoViewIfNeeded();
  const style = '[data-figure] :is([data-control], select) { visibility: hidden }';
  // The browser paints the figure from the nearest whole pixel.
  const box = Object.entries(await figure.boundingBox());
  const clip = Object.fromEntries(box.map(([side, px]) => [side, Math.round(px)]));
  return stage.page().screenshot({ clip, style });
}

const dataOf = (type, bytes) => `data:image/${type};base64,${bytes.toString('base64')}`;

/**
 * How far a saved picture is from a screenshot, out of 255, in the patch where they differ most.
 * A mean over the whole picture would not notice one lost line or word.
 */
const distance = (page, screenshot, picture, patch) =>
  page.evaluate(
    async ([sources, margin, patch]) => {
      const [seen, saved] = sources.map((src) => Object.assign(new Image(), { src }));
      await Promise.all([seen.decode(), saved.decode()]);
      const { width, height } = seen;
      const scale = Math.round(saved.width / width);
      const pixelsOf = (...picture) => {
        const context = new OffscreenCanvas(width, height).getContext('2d');
        context.drawImage(...picture);
        return context.getImageData(0, 0, width, height).data;
      };
      const one = pixelsOf(seen, 0, 0);
      const other = pixelsOf(saved, -margin, -margin, saved.width / scale, saved.height / scale);
      const sums = new Float64Array(3 * width * height);
      for (let y = 1; y < height - 1; y++) {
        for (let x = 1; x < width - 1; x++) {
          const at = y * width + x;
          const sum = Math.floor(y / patch) * width + Math.floor(x / patch);
          for (let hue = 0; hue < 3; hue++) {
            sums[3 * sum + hue] += one[4 * at + hue] - other[4 * at + hue];
          }
        }
      }
      return sums.reduce((most, sum) => Math.max(most, Math.abs(sum)), 0) / patch ** 2;
    },
    [[dataOf('png', screenshot), picture], MARGIN, patch],
  );

/** The words of a saved SVG, one entry for each piece of text. */
const textsOf = (svg) =>
  [...String(svg).matchAll(/<text\b[^>]*>(.*?)<\/text>/gs)].map(([, text]) =>
    text.replace(/<[^>]+>/g, '').trim(),
  );

const PLAIN = {
  elements: 'svg title style g clipPath rect circle ellipse path polygon polyline text tspan image',
  attributes: `xmlns xmlns:xlink version viewBox type id class transform opacity clip-path
    x y cx cy r rx ry d points width height preserveAspectRatio xlink:href fill fill-opacity
    stroke stroke-opacity stroke-width stroke-dasharray stroke-dashoffset stroke-linecap
    stroke-linejoin font-family font-size font-style font-weight letter-spacing text-anchor
    text-decoration`,
};

/** What a saved SVG holds that a slide program may not know. */
function odditiesOf(svg) {
  const tags = String(svg).match(/<\w[^>]*>/g);
  const [elements, attributes] = Object.values(PLAIN).map((names) => names.split(/\s+/));
  const oddities = tags.flatMap((tag, index) => {
    const [name] = tag.match(/\w+/);
    const isOdd = !elements.includes(name) || (name === 'svg' && index > 0);
    const odd = [...tag.matchAll(/([\w:-]+)="([^"]*)"/g)].filter(
      ([, key, value]) =>
        !attributes.includes(key) ||
        (/^(fill|stroke)$/.test(key) && !/^(none|#[\da-f]{6})$/.test(value)),
    );
    return [...(isOdd ? [name] : []), ...odd.map(([, key]) => key)];
  });
  return [...new Set(oddities)];
}

const FIGURES = [
  ['memory/table', 'step=p4-6-1'],
  ['memory/table', 'input=200&step=end'],
  ['memory/play', 'flips=1.2&step=end'],
  ['memory/practice', 'step=question-3'],
  ['brackets/peel', 'step=cancel-1&theme=dark'],
  ['brackets/practice', 'step=question-5'],
  ['lab/table', 'example=route&step=cell-3'],
];

for (const [id, fragment] of FIGURES) {
  test(`${id} at ${fragment} saves a plain figure that looks the same`, async ({ page }) => {
    const stage = await open(page, id, fragment);
    const seen = await screenshotOf(stage);
    const svg = await save(stage, 'SVG');
    const png = await save(stage, 'PNG');
    expect(await distance(page, seen, dataOf('png', png), 16)).toBeLessThan(12);
    expect(await distance(page, seen, dataOf('svg+xml', svg), 16)).toBeLessThan(12);
    expect(odditiesOf(svg)).toEqual([]);
  });
}

test.describe('rsvg-convert', () => {
  test.beforeAll(() => {
    if (hasRsvg) return;
    if (process.env.CI) throw new Error('CI must have rsvg-convert.');
    console.warn('Skipping the rsvg-convert tests: install librsvg2-bin.');
    test.skip(true, 'rsvg-convert is not installed.');
  });
  const rendered = (input) => dataOf('png', execFileSync('rsvg-convert', { input }));

  for (const [id, fragment] of [
    ['memory/table', 'input=2500&step=cell-1200-300'],
    ['memory/deal', 'step=20&theme=dark'],
    ['brackets/peel', 'step=cancel-1'],
    ['brackets/mex', 'step=6'],
  ]) {
    test(`draws ${id} at ${fragment} as the screen does`, async ({ page }) => {
      const stage = await open(page, id, fragment);
      const svg = String(await save(stage, 'SVG'));
      // Its letters are another font's, so they are held to less than the shapes are.
      const whole = await distance(page, await screenshotOf(stage), rendered(svg), 32);
      await page.addStyleTag({ content: '[data-figure] text { visibility: hidden }' });
      const wordless = rendered(svg.replace(/<text\b.*?<\/text>/gs, ''));
      const shapes = await distance(page, await screenshotOf(stage), wordless, 16);
      expect(shapes).toBeLessThan(12);
      expect(whole).toBeLessThan(40);
    });
  }

  test('sets words at their height on the screen, and hardly wider', async ({ page }) => {
    const stage = await open(page, 'memory/table', 'step=p4-6-1');
    const words = 'K: how many of them are known';
    const seen = await stage.locator('text', { hasText: words }).boundingBox();
    const origin = await stage.locator('[data-figure]').boundingBox();
    const alone = String(await save(stage, 'SVG')).replace(
      /<text\b.*?<\/text>|<(rect|path|circle)\b[^>]*\/>(?!<\/clipPath)/gs,
      (part) => (part.includes(words) ? part : ''),
    );
    const ink = await page.evaluate(async (data) => {
      const image = await createImageBitmap(await (await fetch(data)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(
        context.getImageData(0, 0, image.width, image.height).data.buffer,
      );
      const inked = [...pixels.keys()].filter((at) => pixels[at]);
      const across = inked.map((at) => at % image.width);
      const middle = inked.reduce((sum, at) => sum + at / image.width, 0) / inked.length;
      return { width: Math.max(...across) - Math.min(...across), middle };
    }, rendered(alone));
    expect(ink.width / seen.width).toBeLessThan(1.12);
    expect(Math.abs(ink.middle - MARGIN - (seen.y - origin.y + seen.height / 2))).toBeLessThan(2.5);
  });
});

test('a practice table keeps its cells, and what is typed into them', async ({ page }) => {
  const picking = await open(page, 'memory/practice', 'step=question-3');
  const cells = textsOf(await save(picking, 'SVG')).filter((text) => /^(D\[|\?)/.test(text));
  expect(cells).toHaveLength(15);
  const filling = await open(page, 'memory/practice', 'step=question-6');
  await filling.locator('[data-blank]').first().fill('22/7');
  expect(textsOf(await save(filling, 'SVG'))).toContain('22/7');
});

test('controls stay out, and a sentence stays in one piece', async ({ page }) => {
  const stage = await open(page, 'brackets/nim');
  const texts = textsOf(await save(stage, 'SVG'));
  expect(
    texts.filter((text) => /[a-z]/.test(text) && !/^(xor|pile of|blocks of)/.test(text)),
  ).toEqual([await stage.locator('[data-turn]').innerText()]);
});

test('a host’s strict policy allows an SVG, and a refused PNG is reported', async ({
  page,
  host,
  faults,
}) => {
  await host(
    '<script src="/chalktrace.js"></script><chalk-trace scene="memory/practice" step="question-3"></chalk-trace>',
    {
      '/chalktrace.js': readFileSync(join(build, 'chalktrace.js')),
      headers: { 'content-security-policy': "default-src 'self'" },
    },
  );
  const stage = await ready(page);
  expect(textsOf(await save(stage, 'SVG'))).toContain('D[6,1]');
  await ask(stage, 'PNG');
  await expect(stage).toContainText('The figure could not be saved.');
  expectFaults(faults, REFUSED_IMAGE);
});
