/** Writes `build/`, the course in all its forms, and `dist/`, the command. */
import { ensurePackages, run } from './setup.js';

if (!process.argv.includes('--installed')) ensurePackages();
run('npx vite build --logLevel warn');
const { writeDownloads } = await import('./build/downloads.js');
await writeDownloads();
