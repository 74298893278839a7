/** Screenshots of every scene, into `shots/`. Arguments narrow it: `npm run shots -- memory/table`. */
import { join } from 'node:path';
import { chromiumLaunch, ensureBrowser } from './browsers.js';
import { ensureBuild, root } from './setup.js';

ensureBuild();
await ensureBrowser();
const { chromium } = await import('@playwright/test');
const { LARGE, sceneIds, serveSite } = await import('../e2e/support/course.js');
const { open, seek, stepsOf } = await import('../e2e/support/stage.js');

const SCREENS = { phone: [375, 667], laptop: [1280, 720], projector: [1920, 1080] };
const MOMENTS = { '1-first': 0, '2-early': 0.35, '3-late': 0.7, '4-last': 1 };

const wanted = process.argv.slice(2);
const site = await serveSite();
const browser = await chromium.launch(chromiumLaunch());
const page = await browser.newPage({ baseURL: site.url, reducedMotion: 'reduce' });

async function shoot(stage, folder, size) {
  const steps = await stepsOf(stage);
  for (const [screen, [width, height]] of Object.entries(SCREENS)) {
    await page.setViewportSize({ width, height });
    for (const [moment, share] of Object.entries(MOMENTS)) {
      if (steps > 0) await seek(stage, Math.round(share * steps));
      await page.evaluate(() => (document.activeElement.blur(), scrollTo(0, 0)));
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({
          path: join(folder, `${screen}-${colorScheme}-${size}-${moment}.png`),
        });
      }
    }
  }
}

for (const id of sceneIds.filter(
  (one) => !wanted[0] || wanted.some((part) => one.includes(part)),
)) {
  const folder = join(root, 'shots', id);
  await shoot(await open(page, id), folder, 'small');
  if (LARGE[id]) await shoot(await open(page, id, LARGE[id]), folder, 'large');
  console.log(`shots/${id}`);
}
await browser.close();
site.close();
