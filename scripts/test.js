import { ensureBrowser } from './browsers.js';
import { buildIfStale, ensurePackages, run } from './setup.js';

ensurePackages();
run('npm run lint');
run('npm run check');
run('npm run test:unit');
buildIfStale();
await ensureBrowser();
run('npm run test:browser');
