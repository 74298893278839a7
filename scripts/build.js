/** Writes `build/`, the course in all its forms, and `dist/`, the command. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ensurePackages, root, run } from './setup.js';

if (!process.argv.includes('--installed')) ensurePackages();
// If this fails, the build makes the toolchain itself, and reports why it cannot.
const toolchainMade = once(fork(join(root, 'scripts/build/toolchain.js')), 'exit');
run('npx vite build --logLevel warn');
// Vite's module runner would otherwise set it to "development", for the bundles too.
process.env.NODE_ENV = 'production';
// Through Vite, as the plugins are TypeScript, which Node 20 cannot load.
const { runnerImport } = await import('vite');
const { module } = await runnerImport(join(root, 'scripts/build/downloads.js'));
await module.writeDownloads(toolchainMade);
