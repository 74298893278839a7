/** Films are decoded, and their frames compared with stills of the same steps. */
import { readFileSync } from 'node:fs';
import { GifReader } from 'omggif';
import { button, download, open } from './support/stage.js';
import { expect, test } from './support/test.js';

async function openDialog(page, id, fragment) {
  const stage = await open(page, id, fragment);
  await button(stage, 'More').click();
  await button(stage, 'Save a film or a still…').click();
  return stage.getByRole('dialog');
}

async function setStep(dialog, name, step) {
  await dialog.getByLabel(name, { exact: true }).fill(`${step}`);
  await dialog.getByLabel(name, { exact: true }).blur();
}

async function save(dialog, kind) {
  await dialog.getByLabel(kind).check();
  const saved = await download(dialog.page(), () => button(dialog, 'Save').click());
  return { name: saved.suggestedFilename(), bytes: readFileSync(await saved.path()) };
}

/** Runs in the page: a picture's pixels, or a video's at some times, drawn small. */
async function pixelsOf([base64, times]) {
  const source = URL.createObjectURL(
    new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
  );
  const media = Object.assign(document.createElement(times ? 'video' : 'img'), { src: source });
  const heard = (type) =>
    new Promise((resolve) => media.addEventListener(type, resolve, { once: true }));
  await heard(times ? 'loadeddata' : 'load');
  const frames = [];
  for (const time of times ?? [0]) {
    if (times) await ((media.currentTime = time), heard('seeked'));
    const context = new OffscreenCanvas(96, 64).getContext('2d');
    context.imageSmoothingQuality = 'high';
    context.drawImage(await createImageBitmap(media), 0, 0, 96, 64);
    frames.push([...context.getImageData(0, 0, 96, 64).data]);
  }
  return { frames, seconds: media.duration };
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
  const decode = (file, times) => page.evaluate(pixelsOf, [file.bytes.toString('base64'), times]);
  const {
    frames: [early, late],
    seconds,
  } = await decode(video, [1, 5]);
  const [still] = (await decode(await save(dialog, 'PNG still'))).frames;
  expect(seconds).toBeCloseTo(6.35, 1);
  expect(changed(early, still, 30)).toBeLessThan(changed(late, still, 30) / 4);
});

test('a still can hold its caption and formula; a film has a limit, and can be cancelled', async ({
  page,
}) => {
  const dialog = await openDialog(page, 'memory/table', 'step=p3-6-1');
  await dialog.getByLabel('Formula').first().check();
  const svg = String((await save(dialog, 'SVG still')).bytes).replace(/<title>.*?<\/title>/, '');
  expect(svg).toMatch(/second move[^]*Chalktrace_M|Chalktrace_M[^]*second move/);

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
