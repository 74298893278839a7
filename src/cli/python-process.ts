/** The entry of `dist/python-process.js`, the child process in which the command runs a program. */
import { builtPythonIn } from '$lib/languages/node';
import type { RunRequest } from '$lib/trace/program-run';
import { constants } from 'node:fs';

const [folder] = process.argv.slice(2);

// Pyodide gets the file system's constants from `process.binding`, which Node's permission model
// forbids.
Object.assign(process, { binding: () => ({ fs: constants }) });

const run = builtPythonIn(folder);

process.on('message', async (request: RunRequest) => process.send?.(await run(request)));
