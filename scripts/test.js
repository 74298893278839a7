import { ensureBrowser } from './browsers.js';
import { buildIfStale, ensurePackages, run } from './setup.js';

ensurePackages();
run('npm run check');
buildIfStale();
await ensureBrowser();
run('npm run test:browser');
