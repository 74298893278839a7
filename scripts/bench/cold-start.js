/**
 * A link to a small program, from an empty cache to its first frame. If `CHALKTRACE_BASELINE` names
 * the folder of another build, the two are visited in turn.
 */
import { resolve } from 'node:path';
import { build } from '../../e2e/support/course.js';
import { FIBONACCI, keysFor } from '../../e2e/support/lab.js';
import { median, megabytes, ms } from './figures.js';
import { gzipHost } from './gzip-host.js';

const LINK = `lab/table/#${keysFor(FIBONACCI, { input: '10', step: 'end' })}`;
const VISITS = 5;

const lineOf = (megabits) => ({
  offline: false,
  latency: 20,
  downloadThroughput: (megabits * 1e6) / 8,
  uploadThroughput: -1,
});
const LINES = [
  { name: 'no line', hasTarget: true },
  { name: '50 Mb/s', conditions: lineOf(50) },
  { name: '10 Mb/s', conditions: lineOf(10) },
];

/** Runs in the page: the time of the frame that shows the program's answer. */
async function answerTime() {
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector('[data-scene][data-status=ready][data-result="55"]'));
  return performance.now();
}

async function coldVisit(browser, origin, conditions) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  if (conditions) {
    const tools = await page.context().newCDPSession(page);
    await tools.send('Network.enable');
    await tools.send('Network.emulateNetworkConditions', conditions);
  }
  // A new browser tab spends its first visit starting up.
  await page.goto(`${origin}/favicon.svg`);
  await page.goto(`${origin}/${LINK}`, { waitUntil: 'commit' });
  const time = await page.evaluate(answerTime);
  const bytes = await page.evaluate(() =>
    performance.getEntriesByType('resource').reduce((sum, entry) => sum + entry.transferSize, 0),
  );
  await page.close();
  return { time, bytes };
}

export async function* coldStart(page) {
  const browser = page.context().browser();
  const baseline = process.env.CHALKTRACE_BASELINE;
  const hosts = await Promise.all([build, ...(baseline ? [resolve(baseline)] : [])].map(gzipHost));
  // This has each host compress its files.
  for (const { origin } of hosts) await coldVisit(browser, origin);

  for (const { name, conditions, hasTarget } of LINES) {
    const visits = hosts.map(() => []);
    for (let turn = 0; turn < VISITS; turn++)
      for (const [index, { origin }] of hosts.entries())
        visits[index].push(await coldVisit(browser, origin, conditions));
    const [own, other] = visits.map((all) => ({
      time: median(all.map(({ time }) => time)),
      bytes: median(all.map(({ bytes }) => bytes)),
    }));
    const share = other && own.time / other.time;
    const target = other ? '0.33×' : '1.4 s';
    yield {
      what: `Lab: a link to a small program, cold, ${name}`,
      measured: `${ms(own.time)}, ${megabytes(own.bytes)}${other ? `, ${share.toFixed(2)}×` : ''}`,
      baseline: other && `${ms(other.time)}, ${megabytes(other.bytes)}, the other build`,
      target: hasTarget ? target : undefined,
      holds: other ? share <= 1 / 3 : own.time <= 1400,
    };
  }
  for (const host of hosts) host.close();
}
