/** npm runs this before it packs, and when it installs from git. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildIfStale, ensurePackages, root } from './setup.js';

if (!existsSync(join(root, 'node_modules/vite'))) ensurePackages();
buildIfStale();
