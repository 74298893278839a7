import { defineConfig } from '@playwright/test';
import { chromiumLaunch, firefoxLaunch } from '../scripts/browsers.js';

const firefox = firefoxLaunch();
if (!firefox && !process.env.TEST_WORKER_INDEX) {
  if (process.env.CI) throw new Error('CI must have Firefox.');
  console.warn('Skipping the Firefox tests: install Firefox, or set CHALKTRACE_FIREFOX.');
}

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
    { name: 'chromium', use: { launchOptions: chromiumLaunch({ preferShell: true }) } },
    firefox && {
      name: 'firefox',
      grep: /@firefox/,
      use: { browserName: 'firefox', channel: firefox.channel, launchOptions: firefox },
    },
  ].filter(Boolean),
});
