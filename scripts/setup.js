/** What `npm start` and `npm test` need before they can run. Uses nothing but Node. */
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a command line in the project, and ends this process if it fails. */
export function run(command, env = {}) {
  const options = { cwd: root, stdio: 'inherit', shell: true, env: { ...process.env, ...env } };
  const { status } = spawnSync(command, options);
  if (status !== 0) process.exit(status ?? 1);
}

/** When a file, or anything in a folder, last changed; 0 if it is missing. */
function changedAt(name) {
  const path = join(root, name);
  if (!existsSync(path)) return 0;
  const inside = statSync(path).isDirectory() ? readdirSync(path, { recursive: true }) : [];
  return Math.max(...['', ...inside].map((entry) => statSync(join(path, entry)).mtimeMs));
}

export function ensurePackages() {
  if (changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json')) return;
  // Without scripts, or `prepare` would build before it is asked to.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}

export function buildIfStale() {
  const sources = ['src', 'static', 'scripts', 'package.json', 'package-lock.json'];
  const settings = ['svelte.config.js', 'vite.config.ts'];
  const built = existsSync(join(root, 'build/index.html')) ? changedAt('dist/cli.js') : 0;
  if ([...sources, ...settings].every((name) => changedAt(name) <= built)) return;
  console.error('Building Chalktrace…');
  run('node scripts/build.js --installed');
}

export function ensureBuild() {
  ensurePackages();
  buildIfStale();
}
