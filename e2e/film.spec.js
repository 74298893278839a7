/** Films are decoded, and their frames compared with stills of the same steps. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { GifReader } from 'omggif';
import { singleFile } from './support/course.js';
import { button, download, open, ready } from './support/stage.js';
import { expect, test } from './support/test.js';

async function dialogOn(stage) {
  await button(stage, 'Share').click();
  await button(stage, 'Save a film or a still…').click();
  return stage.getByRole('dialog');
}

const openDialog = async (page, id, fragment) => dialogOn(await open(page, id, fragment));

async function setStep(dialog, name, step) {
  await dialog.getByLabel(name, { exact: true }).fill(`${step}`);
  await dialog.getByLabel(name, { exact: true }).blur();
}

async function save(dialog, kind) {
  await dialog.getByLabel(kind).check();
  const saved = await download(dialog.page(), () => button(dialog, 'Save').click());
  return { name: saved.suggestedFilename(), bytes: readFileSync(await saved.path()) };
}

const DECODER = new URL(
  '../node_modules/mediabunny/dist/bundles/mediabunny.min.cjs',
  import.meta.url,
);

/**
 * Runs in the page: a picture's pixels, or a video's at some times, drawn small. A video's come from
 * a decoder, since a player may report that it has sought while it still holds the frame before.
 */
async function pixelsOf([base64, times]) {
  const file = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
  async function drawnSmall(picture) {
    const context = new OffscreenCanvas(96, 64).getContext('2d');
    context.imageSmoothingQuality = 'high';
    context.drawImage(await createImageBitmap(picture), 0, 0, 96, 64);
    return [...context.getImageData(0, 0, 96, 64).data];
  }
  if (!times) return { frames: [await drawnSmall(file)] };

  const { ALL_FORMATS, BlobSource, CanvasSink, Input } = window.Mediabunny;
  const input = new Input({ source: new BlobSource(file), formats: ALL_FORMATS });
  const sink = new CanvasSink(await input.getPrimaryVideoTrack());
  const frames = [];
  for (const time of times) frames.push(await drawnSmall((await sink.getCanvas(time)).canvas));

  const player = Object.assign(document.createElement('video'), { src: URL.createObjectURL(file) });
  await new Promise((resolve) => player.addEventListener('loadeddata', resolve));
  return { frames, seconds: player.duration };
}

const changed = (one, other, by) =>
  one.filter((value, at) => Math.abs(value - other[at]) > by).length;

test('a GIF loops, and moves between its steps; a video has the same steps', async ({ page }) => {
  const dialog = await openDialog(page, 'brackets/peel', 'input=(()())&step=6');
  await setStep(dialog, 'Last step', 7);
  const gif = new GifReader((await save(dialog, 'GIF')).bytes);
  const canvas = new Uint8Array(4 * gif.width * gif.height);
  const frames = Array.from(
    { length: gif.numFrames() },
    (_, at) => (gif.decodeAndBlitFrameRGBA(at, canvas), canvas.slice()),
  );
  const delays = frames.map((_, at) => gif.frameInfo(at).delay);
  expect([gif.loopCount(), delays]).toEqual([0, [200, ...Array(7).fill(5), 400]]);
  for (const at of [2, 3, 4]) expect(changed(frames[at], frames[at + 1], 24)).toBeGreaterThan(100);

  const video = await save(dialog, 'Video');
  expect(video.name).toMatch(/^brackets-peel-6-7\.(mp4|webm)$/);
  const png = await save(dialog, 'PNG still');
  // The page has the library too, from making the video, and two copies warn of each other.
  await page.reload();
  await page.addScriptTag({ path: fileURLToPath(DECODER) });
  const decode = (file, times) => page.evaluate(pixelsOf, [file.bytes.toString('base64'), times]);
  const {
    frames: [early, late],
    seconds,
  } = await decode(video, [1, 5]);
  const [still] = (await decode(png)).frames;
  expect(seconds).toBeCloseTo(6.35, 1);
  expect(changed(early, still, 30)).toBeLessThan(changed(late, still, 30) / 4);
});

test('a still can hold its caption and formula; a film has a limit, and can be cancelled', async ({
  page,
}) => {
  const dialog = await openDialog(page, 'memory/table', 'step=p3-6-1');
  await dialog.getByLabel('Formula').first().check();
  const svg = String((await save(dialog, 'SVG still')).bytes).replace(/<title>.*?<\/title>/, '');
  expect(svg).toMatch(/4 of 5[^]*Chalktrace_M|Chalktrace_M[^]*4 of 5/);

  await dialog.getByLabel('GIF').check();
  await setStep(dialog, 'First step', 0);
  await setStep(dialog, 'Last step', 80);
  await expect(dialog.getByRole('alert')).toContainText('limit of 60 steps');
  await dialog.getByLabel('Go by').selectOption('cell');
  const saved = [];
  page.on('download', (file) => saved.push(file));
  await button(dialog, 'Save').click();
  await expect
    .poll(() => dialog.getByRole('progressbar').evaluate(({ value }) => value))
    .toBeGreaterThan(0);
  await button(dialog, 'Cancel').click();
  await expect(button(dialog, 'Save')).toBeVisible();
  expect(saved).toEqual([]);
});

/** Leaves the browser only the video codecs whose names match. */
const allowCodecs = (page, pattern) =>
  page.addInitScript((allowed) => {
    const isSupported = VideoEncoder.isConfigSupported.bind(VideoEncoder);
    VideoEncoder.isConfigSupported = async (config) =>
      new RegExp(allowed).test(config.codec) ? isSupported(config) : { supported: false, config };
  }, pattern);

for (const [codec, extension, warnings] of [
  ['avc1', 'mp4', []],
  ['vp09', 'webm', [/WebM, which some slide programs won’t play.*save a GIF/s]],
  ['vp8', 'webm', [/WebM/]],
]) {
  // In the single file, whose copy of Mediabunny is trimmed.
  test(`with only ${codec}, the dialog says what it must before it saves ${extension}`, async ({
    page,
  }) => {
    await allowCodecs(page, `^${codec}`);
    await page.goto(`${singleFile}#page=brackets/peel&input=(()())&step=6`);
    const config = { codec: 'avc1.64001f', width: 1280, height: 720 };
    const hasH264 = await page.evaluate(
      async (one) => (await VideoEncoder.isConfigSupported(one)).supported,
      config,
    );
    test.skip(codec === 'avc1' && !hasH264, 'This browser cannot encode H.264.');
    const dialog = await dialogOn(await ready(page));
    await setStep(dialog, 'Last step', 6);
    await dialog.getByLabel('Video').check();
    await expect(button(dialog, 'Save')).toBeEnabled();
    await expect(dialog.getByRole('alert')).toHaveText(warnings);
    expect((await save(dialog, 'Video')).name).toBe(`brackets-peel-6-6.${extension}`);
  });
}

test('a browser that can encode no video says so before Save', async ({ page }) => {
  await allowCodecs(page, '^none');
  const dialog = await openDialog(page, 'brackets/peel');
  await dialog.getByLabel('Video').check();
  await expect(dialog.getByRole('alert')).toHaveText(/cannot encode video.*Save it as a GIF/);
  await expect(button(dialog, 'Save')).toBeDisabled();
  await dialog.getByLabel('GIF').check();
  await expect(dialog.getByRole('alert')).toHaveCount(0);
  await expect(button(dialog, 'Save')).toBeEnabled();
});
