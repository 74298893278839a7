/** Python in this process, for the build, the tests, and the child process of the command. */
import { runInNewContext } from 'node:vm';
import type { RunRequest } from '../../trace/program-run';
import { LIMITS } from '../../program';
import { startRuntime, type PyodideParts } from './runtime/runtime';

/** Gives a function that runs a request. Python starts when that is first called. */
export function pythonIn(loadParts: () => Promise<PyodideParts>) {
  let runtime: ReturnType<typeof startRuntime> | undefined;
  return async (request: RunRequest, seconds = LIMITS.seconds): Promise<unknown> => {
    runtime ??= loadParts().then(startRuntime);
    const run = await runtime;
    const timeout = 1000 * (seconds + LIMITS.graceSeconds);
    try {
      return runInNewContext('run()', { run: () => run(request, seconds) }, { timeout });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      runtime = undefined;
      return { lost: 'time' };
    }
  };
}
