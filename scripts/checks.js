/** Runs the checks that need no browser, on more than one core. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { root, run } from './setup.js';

/** Prints a command's output in one piece at its end, and gives whether it passed. */
async function passes(command) {
  const child = spawn(`(${command}) 2>&1`, { cwd: root, shell: true });
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  process.stdout.write(output);
  return status === 0;
}

/**
 * Lint, types and unit tests, with any further commands after the types. The type check, the build
 * and the unit tests all write `.svelte-kit/`, so only the lint runs beside them.
 */
export async function check(...further) {
  const lanes = ['npm run lint', ['npm run types', ...further].join(' && ')];
  if ((await Promise.all(lanes.map(passes))).includes(false)) process.exit(1);
  run('npm run test:unit');
}
