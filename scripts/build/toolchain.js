/** Makes C++'s toolchain and keeps it on disk. The build does this in a process of its own, to save time. */
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { root } from '../setup.js';

const { module } = await runnerImport(join(root, 'src/lib/languages/cpp/installed.ts'));
await module.currentPackedToolchain();
