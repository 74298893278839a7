/** Python in this process, for the build, the tests, and the child process of the command. */
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import type { RunRequest } from '../../trace/program-run';
import { LIMITS } from '../../program';
import type { InterpreterParts } from './runtime/interpreter';
import { startRuntime, type RuntimeParts } from './runtime/runtime';

/** Gives a function that runs a request. Python starts when that is first called. */
export function pythonIn(loadParts: () => RuntimeParts, readLibrary: () => Uint8Array) {
  let runtime: ReturnType<typeof startRuntime> | undefined;
  let library: Uint8Array | undefined;
  return async (request: RunRequest): Promise<unknown> => {
    runtime ??= startRuntime(loadParts());
    library ??= readLibrary();
    const options = { library };
    const run = await runtime;
    const timeout = 1000 * ((request.seconds ?? LIMITS.seconds) + LIMITS.graceSeconds);
    try {
      return runInNewContext('run()', { run: () => run(request, options) }, { timeout });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      runtime = undefined;
      return { lost: 'time' };
    }
  };
}

async function interpreterPartsIn(folder: string): Promise<InterpreterParts> {
  const code = readFile(join(folder, 'pyodide.asm.wasm')).then((bytes) =>
    WebAssembly.compile(bytes),
  );
  const script = await import(
    /* @vite-ignore */ pathToFileURL(join(folder, 'pyodide.asm.js')).href
  );
  return { createModule: script.default, code };
}

/** The Python of a build's `python/` folder. */
export function builtPythonIn(folder: string) {
  return pythonIn(
    () => ({
      snapshot: readFile(join(folder, 'snapshot.bin')),
      interpreter: interpreterPartsIn(folder),
    }),
    () => readFileSync(join(folder, 'python_stdlib.zip')),
  );
}
