/** The entry of `dist/python-process.js`, the child process in which the command runs a program. */
import { pythonIn } from '$lib/languages/node';
import type { RunRequest } from '$lib/trace/program-run';
import { constants } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const [indexURL] = process.argv.slice(2);
const load = (name: string) => import(/* @vite-ignore */ pathToFileURL(join(indexURL, name)).href);

// Pyodide gets the file system's constants from `process.binding`, which Node's permission model
// forbids.
Object.assign(process, { binding: () => ({ fs: constants }) });

const run = pythonIn(async () => {
  const { loadPyodide }: typeof import('pyodide') = await load('pyodide.js');
  const { default: createModule } = await load('pyodide.asm.js');
  return { load: loadPyodide, createModule, options: { indexURL } };
});

process.on('message', async (request: RunRequest) => process.send?.(await run(request)));
