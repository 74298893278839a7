/** Finds the browsers that the tests, the screenshots and the benchmark drive. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './setup.js';

export const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name)))
    .find(existsSync);

/** Chromium without its window. It opens pages faster, which keeps the tests short. */
const SHELL = 'chromium-headless-shell';
const WHOLE = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const chromiumPath = (preferShell = false) =>
  process.env.CHALKTRACE_CHROMIUM || (preferShell && onPath(SHELL)) || onPath(...WHOLE, SHELL);

/** With no path, Playwright uses its own Chromium. */
export const chromiumLaunch = ({ preferShell = false } = {}) => ({
  executablePath: chromiumPath(preferShell),
  args: [
    ...['background-networking', 'quic', 'component-update', 'sync'].map(
      (feature) => `--disable-${feature}`,
    ),
    // The shell would round each letter's width to whole pixels, which moves the layout.
    '--font-render-hinting=none',
  ],
});

/** Nothing, where there is no Firefox. */
export function firefoxLaunch() {
  const executablePath = process.env.CHALKTRACE_FIREFOX || onPath('firefox-esr', 'firefox');
  const firefoxUserPrefs = {
    // Off, a file could read its neighbours, and tests from file:// would pass falsely.
    'security.fileuri.strict_origin_policy': true,
    'app.update.enabled': false,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
  };
  return executablePath && { channel: 'moz-firefox', executablePath, firefoxUserPrefs };
}

/** Installs Chromium if there is none: Debian's where we may, or else Playwright's. */
export async function ensureBrowser() {
  const { chromium } = await import('playwright-core');
  if (chromiumPath() || existsSync(chromium.executablePath())) return;
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    const install = 'apt-get update && apt-get install -y --no-install-recommends chromium';
    spawnSync(install, { shell: true, stdio: 'inherit', env });
    if (chromiumPath()) return;
  }
  run('npx playwright install chromium');
}
