/** A first visit, taken in stages, for the test of loading and the benchmark. */
import { gzipSync } from 'node:zlib';

export const SIZES = [
  { width: 1280, height: 720 },
  { width: 375, height: 667 },
];

export const gzipped = (content) => gzipSync(content).length;

/** Keeps the requests that `matches` picks waiting, until the function that it returns is called. */
export async function holdBack(page, matches) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(matches, (route) => released.then(() => route.fallback()));
  return release;
}

/** Resolves after the next frame is painted. */
export const painted = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** Resolves once the script runs, and each stage, formula and font is in. */
export async function settled(page) {
  await page.waitForFunction(
    () =>
      document.querySelector('#svelte-announcer') &&
      !document.querySelector('[data-status=busy], [aria-busy=true]') &&
      document.fonts.status === 'loaded',
  );
  await painted(page);
}

/** Every shift since the page was opened, added up. */
export const layoutShift = (page) =>
  page.evaluate(() => {
    const shifts = new PerformanceObserver(() => {});
    shifts.observe({ type: 'layout-shift', buffered: true });
    return shifts.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });

/** The layout shift of a page that is painted bare, then with its fonts, then with its script. */
export async function shiftInStages(page, path) {
  const fonts = await holdBack(page, /\.woff2$/);
  const scripts = await holdBack(page, /\.js$/);
  await page.goto(path, { waitUntil: 'domcontentloaded' });
  await painted(page);
  fonts();
  await page.waitForFunction(() => document.fonts.status === 'loaded');
  await painted(page);
  scripts();
  await settled(page);
  await page.unrouteAll({ behavior: 'wait' });
  return layoutShift(page);
}
