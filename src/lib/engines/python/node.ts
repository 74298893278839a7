/** Python for the command, the build and the tests. Here a program has the user's own rights. */
import type { loadPyodide } from 'pyodide';
import { runInNewContext } from 'node:vm';
import { LIMITS, type Order } from './order.ts';
import { lostRun, PYODIDE_OPTIONS, startRuntime } from './runtime.ts';

/** `sources` are the files of `chalk/`. It starts when first used. */
export function pythonIn(load: typeof loadPyodide, sources: Record<string, string>) {
  let started: Promise<ReturnType<typeof startRuntime>> | undefined;
  const start = async () => startRuntime(await load(PYODIDE_OPTIONS), sources);
  return async (order: Order, seconds = LIMITS.seconds): Promise<unknown> => {
    const run = await (started ??= start());
    const timeout = 1000 * (seconds + LIMITS.graceSeconds);
    // Pyodide prints its own account of a fatal error, at length.
    const { error } = console;
    console.error = () => {};
    try {
      return runInNewContext('run()', { run: () => run(order, seconds) }, { timeout });
    } catch (fault) {
      started = undefined;
      const isLate = (fault as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
      return isLate ? { lost: 'time' } : lostRun(fault);
    } finally {
      console.error = error;
    }
  };
}
