/** A first visit to a page, on a slow line. */
import { layoutShift, settled } from '../../e2e/support/loading.js';

const SLOW = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: -1 };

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
export async function slowVisit(browser, url, viewport, read) {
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

export async function untilSettled(page) {
  await settled(page);
  const [ready, whole] = await page.evaluate(async () => [await window.readyAt, performance.now()]);
  return { ready, whole, shift: await layoutShift(page) };
}
