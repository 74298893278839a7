/** What a first visit to each chapter costs. */
import { gzipSync } from 'node:zlib';
import { sceneIds } from '../../e2e/support/course.js';

const SIZES = [
  { width: 1280, height: 720 },
  { width: 375, height: 667 },
];

export async function* loading(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Network.enable');
  await browser.send('Network.setCacheDisabled', { cacheDisabled: true });
  await browser.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 40,
    downloadThroughput: 10e6 / 8,
    uploadThroughput: -1,
  });
  let scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.body()),
  );

  async function visit(id) {
    let shift = 0;
    for (const size of SIZES) {
      await page.goto('about:blank');
      await page.setViewportSize(size);
      scripts = [];
      await page.goto(`${id}/`, { waitUntil: 'networkidle' });
      const total = await page.evaluate(() => {
        const shifts = new PerformanceObserver(() => {});
        shifts.observe({ type: 'layout-shift', buffered: true });
        return shifts.takeRecords().reduce((sum, { value }) => sum + value, 0);
      });
      shift = Math.max(shift, total);
    }
    const bytes = (await Promise.all(scripts)).reduce(
      (sum, code) => sum + gzipSync(code).length,
      0,
    );
    return { id, bytes, shift };
  }

  const [baseline, visits] = [await visit('downloads'), []];
  for (const id of sceneIds) visits.push(await visit(id));
  const worst = (key) => visits.reduce((one, other) => (other[key] > one[key] ? other : one));
  const [heaviest, shakiest] = [worst('bytes'), worst('shift')];
  const kilobytes = ({ bytes }) => `${Math.round(bytes / 1000)} kB`;
  yield {
    what: 'Gzipped script, heaviest chapter',
    measured: `${kilobytes(heaviest)}, ${heaviest.id}`,
    baseline: `${kilobytes(baseline)}, a page with no stage`,
    target: '160 kB',
    holds: heaviest.bytes <= 160_000,
  };
  yield {
    what: 'Layout shift, worst chapter',
    measured: `${shakiest.shift.toFixed(3)}${shakiest.shift ? `, ${shakiest.id}` : ''}`,
    baseline: `${baseline.shift.toFixed(3)}, a page with no stage`,
    target: '0.000',
    holds: shakiest.shift < 0.0005,
  };
}
