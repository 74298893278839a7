/** What a first visit costs. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, sceneIds } from '../../e2e/support/course.js';
import { gzipped, layoutShift, settled, shiftInStages, SIZES } from '../../e2e/support/loading.js';
import { kilobytes, median, ms, times } from './figures.js';
import { gzipHost } from './gzip-host.js';

const SLOW = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: -1 };
const CHAPTER = 'memory/table';
const VISITS = 3;

/**
 * Runs in the page. The first paint may be of the header alone, so this also waits for a frame
 * that shows the prose, which comes after the figure and its caption.
 */
function watchLoading() {
  const frameWith = async (selector) => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector)?.checkVisibility({ visibilityProperty: true }));
    await scheduler.postTask(() => {}, { priority: 'user-blocking' });
    return performance.now();
  };
  const firstPaint = new Promise((resolve) =>
    new PerformanceObserver((list) => {
      for (const { startTime } of list.getEntriesByName('first-contentful-paint'))
        resolve(startTime);
    }).observe({ type: 'paint', buffered: true }),
  );
  window.paintedAt = Promise.all([firstPaint, frameWith('.prose p')]).then((at) => Math.max(...at));
  window.readyAt = frameWith('[data-status=ready]');
}

/** Opens an address from a cold cache on the slow line. `read` may measure more. */
async function slowVisit(browser, url, viewport, read) {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(watchLoading);
  const tools = await page.context().newCDPSession(page);
  await tools.send('Network.enable');
  await tools.send('Network.emulateNetworkConditions', SLOW);
  // A new browser tab spends its first visit starting up.
  await page.goto(new URL('/favicon.svg', url).href);

  let start;
  const arrivals = [];
  tools.once('Network.requestWillBeSent', ({ timestamp }) => (start = timestamp));
  // A request's last bytes may be told of only in its total.
  const counted = new Map();
  function count(requestId, timestamp, bytes) {
    counted.set(requestId, (counted.get(requestId) ?? 0) + bytes);
    arrivals.push({ at: 1000 * (timestamp - start), bytes });
  }
  tools.on('Network.dataReceived', ({ requestId, timestamp, encodedDataLength }) =>
    count(requestId, timestamp, encodedDataLength),
  );
  tools.on('Network.loadingFinished', ({ requestId, timestamp, encodedDataLength }) =>
    count(requestId, timestamp, encodedDataLength - (counted.get(requestId) ?? 0)),
  );

  await page.goto(url, { waitUntil: 'domcontentloaded' });
  const paint = await page.evaluate(() => window.paintedAt);
  const more = await read?.(page);
  await page.close();
  const bytesBy = (time) => arrivals.reduce((sum, { at, bytes }) => sum + (at <= time) * bytes, 0);
  return { paint, bytes: bytesBy(paint), total: bytesBy(Infinity), ...more };
}

async function untilSettled(page) {
  await settled(page);
  const [ready, whole] = await page.evaluate(async () => [await window.readyAt, performance.now()]);
  return { ready, whole, shift: await layoutShift(page) };
}

export async function* firstPaint(page) {
  const browser = page.context().browser();
  const host = await gzipHost();
  const url = `${host.origin}/${CHAPTER}/`;
  const bare = [];
  const full = [];
  for (let visit = 0; visit < VISITS; visit++) {
    for (const size of SIZES) {
      bare.push(await slowVisit(browser, `${url}?bare`, size));
      full.push(await slowVisit(browser, url, size, untilSettled));
    }
  }
  host.close();
  const usual = (visits, key) => median(visits.map((visit) => visit[key]));
  const paint = usual(full, 'paint');
  const barePaint = usual(bare, 'paint');
  const shift = Math.max(...full.map(({ shift }) => shift));
  yield {
    what: 'Words and picture painted, slow line',
    measured: `${ms(paint)}, ${times(paint, barePaint)}`,
    baseline: `${ms(barePaint)}, bare HTML`,
    target: '2×',
    holds: paint <= 2 * barePaint,
  };
  yield {
    what: 'Received before that paint',
    measured: kilobytes(usual(full, 'bytes')),
    baseline: `${kilobytes(usual(bare, 'total'))}, bare HTML`,
    target: '60 kB',
    holds: usual(full, 'bytes') <= 60_000,
  };
  yield {
    what: 'Stage answers, slow line',
    measured: ms(usual(full, 'ready')),
    baseline: `${ms(usual(full, 'whole'))} and ${kilobytes(usual(full, 'total'))} for everything`,
  };
  yield {
    what: 'Layout shift, slow line',
    measured: shift.toFixed(3),
    target: '0.05',
    holds: shift < 0.05,
  };
}

export async function* shifting(page) {
  let worst = { shift: -1 };
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const id of sceneIds) {
      const shift = await shiftInStages(page, `${id}/`);
      if (shift > worst.shift) worst = { shift, id, ...size };
    }
  }
  yield {
    what: 'Layout shift, worst chapter',
    measured: `${worst.shift.toFixed(3)}, ${worst.id} at ${worst.width} px`,
    target: '0.05',
    holds: worst.shift < 0.05,
  };
}

export function* weight() {
  const bytes = gzipped(readFileSync(join(build, 'chalktrace.html')));
  yield {
    what: 'Single file, gzipped',
    measured: kilobytes(bytes),
    target: '1,200 kB',
    holds: bytes <= 1.2e6,
  };
}
