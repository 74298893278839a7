import { ensureBrowser } from './browsers.js';
import { check } from './checks.js';
import { ensurePackages, run } from './setup.js';

ensurePackages();
// `prepare` builds, unless the build is up to date.
await check('npm run prepare');
await ensureBrowser();
const isFull = process.argv.includes('--full');
run(`npm run test:browser -- --grep-invert ${isFull ? '@alone' : '@full'}`);
if (isFull) run('npm run test:browser -- --grep @alone');
