import { defineConfig } from '@playwright/test';
import { chromiumLaunch, firefoxLaunch } from '../scripts/browsers.js';

const firefox = firefoxLaunch();
if (!firefox && !process.env.TEST_WORKER_INDEX) {
  if (process.env.CI) throw new Error('CI must have Firefox.');
  console.warn('Skipping the Firefox tests: install Firefox, or set CHALKTRACE_FIREFOX.');
}

const chromium = { launchOptions: chromiumLaunch({ preferShell: true }) };
/**
 * These share a tab, which is cleared between tests and loads pages faster than a new one. It keeps
 * its history and permissions, so tests of those, and of loading and safety, get a new browser context.
 */
const IN_ONE_TAB = '{classroom,everyone,fit,input,lessons,monkey,pictures,predict,slides}.spec.js';

export default defineConfig({
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  // The sweeps spend much of their time waiting for frames, so two cores keep three busy.
  workers: 3,
  reporter: 'dot',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce', actionTimeout: 15_000 },
  projects: [
    firefox && {
      name: 'firefox',
      grep: /@firefox/,
      // It is slow to start, so one does them all, beside the others.
      workers: 1,
      use: { browserName: 'firefox', channel: firefox.channel, launchOptions: firefox },
    },
    { name: 'chromium', testIgnore: IN_ONE_TAB, use: chromium },
    { name: 'chromium, one tab', testMatch: IN_ONE_TAB, use: { ...chromium, reuseContext: true } },
  ].filter(Boolean),
});
