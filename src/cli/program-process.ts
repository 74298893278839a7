/** The entry of `dist/program-process.js`, the child process in which the command runs a program. */
import { builtCppIn, builtPythonIn } from '$lib/languages/node';
import type { RunRequest } from '$lib/trace/program-run';
import { constants } from 'node:fs';
import { join } from 'node:path';

const [build] = process.argv.slice(2);

// Pyodide gets the file system's constants from `process.binding`, which Node's permission model
// forbids.
Object.assign(process, { binding: () => ({ fs: constants }) });

const runners = {
  python: builtPythonIn(join(build, 'python')),
  cpp: builtCppIn(join(build, 'cpp')),
};

process.on('message', async (request: RunRequest) =>
  process.send?.(await runners[request.language](request)),
);
