/** Measures the built site in Chromium. `docs/performance.md` gives the method. Arguments narrow it. */
import { cpus } from 'node:os';
import { chromiumLaunch, ensureBrowser } from './browsers.js';
import { ensureBuild } from './setup.js';

ensureBuild();
await ensureBrowser();
const { chromium } = await import('@playwright/test');
const { serveSite } = await import('../e2e/support/course.js');
const measures = {
  ...(await import('./bench/frames.js')),
  seeking: (await import('./bench/seeking.js')).seeking,
  ...(await import('./bench/cold-start.js')),
  ...(await import('./bench/lab.js')),
  ...(await import('./bench/cpp.js')),
  ...(await import('./bench/compare.js')),
  ...(await import('./bench/calls.js')),
  ...(await import('./bench/results.js')),
  ...(await import('./bench/lectures.js')),
  ...(await import('./bench/editorials.js')),
  ...(await import('./bench/recording.js')),
  ...(await import('./bench/loading.js')),
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in measures));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from ${Object.keys(measures).join(', ')}.`);
  process.exit(2);
}
const site = await serveSite();
const browser = await chromium.launch(chromiumLaunch());
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| What | Measured | Baseline | Target | Holds |\n| - | - | - | - | - |');

for (const [name, measure] of Object.entries(measures)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const page = await browser.newPage({ baseURL: site.url, viewport: { width: 1280, height: 720 } });
  for await (const { what, measured, baseline, target, holds } of measure(page)) {
    const verdict = target && (holds ? 'yes' : '**no**');
    console.log(`| ${[what, measured, baseline, target, verdict].join(' | ')} |`);
  }
  await page.close();
}
await browser.close();
site.close();
