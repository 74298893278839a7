import { ensureBrowser } from './browsers.js';
import { check } from './checks.js';
import { ensurePackages, run } from './setup.js';

ensurePackages();
// `prepare` builds, unless the build is up to date.
await check('npm run prepare');
await ensureBrowser();
run(`npm run test:browser -- ${process.argv.includes('--full') ? '' : '--grep-invert @full'}`);
