/** Python in this process, for the build, the tests, and the child process of the command. */
import { runInNewContext } from 'node:vm';
import { LIMITS, type Order } from './order.ts';
import { startRuntime, type PyodideParts } from './runtime.ts';

/** `sources` are the files of `chalk/`. It starts when first used. */
export function pythonIn(loadParts: () => Promise<PyodideParts>, sources: Record<string, string>) {
  let started: ReturnType<typeof startRuntime> | undefined;
  return async (order: Order, seconds = LIMITS.seconds): Promise<unknown> => {
    const run = await (started ??= loadParts().then((parts) => startRuntime(parts, sources)));
    const timeout = 1000 * (seconds + LIMITS.graceSeconds);
    try {
      return runInNewContext('run()', { run: () => run(order, seconds) }, { timeout });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      started = undefined;
      return { lost: 'time' };
    }
  };
}

/** Pyodide as npm installs it. */
export async function installedPyodide(): Promise<PyodideParts> {
  const script = 'pyodide/pyodide.asm.mjs';
  const { loadPyodide } = await import('pyodide');
  const { default: createModule } = await import(/* @vite-ignore */ script);
  return { load: loadPyodide, createModule };
}
