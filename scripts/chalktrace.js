#!/usr/bin/env node
/** The `chalktrace` command. It is kept outside the build, to say so when there is none. */
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const cli = new URL('../dist/cli.js', import.meta.url);
if (existsSync(cli)) {
  const { main } = await import(cli);
  await main(process.argv.slice(2), fileURLToPath(new URL('../build', import.meta.url)));
} else {
  console.error(
    'chalktrace: this copy is not built. Install it again without --ignore-scripts, or in a checkout run "npm run build".',
  );
  process.exitCode = 1;
}
