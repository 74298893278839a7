import { InputError } from '../base/input-error';
import { isSameRequest, unpackRuns } from '../program';
import type { LoggedRun } from '../trace/program-run';
import type { ProgramRunner } from './runner';

function unpackOrRefuse(packed: string): LoggedRun[] {
  try {
    return unpackRuns(packed);
  } catch {
    throw new InputError('The run that this file carries is damaged. Download the file again.');
  }
}

/** A runner that answers from the logs in a downloaded file, and runs only what is not among them. */
export function withCarriedRuns(packed: string, runner: ProgramRunner): ProgramRunner {
  let carried: LoggedRun[] | undefined;
  return {
    ...runner,
    async run(request, monitor) {
      carried ??= packed ? unpackOrRefuse(packed) : [];
      const match = carried.find((run) => isSameRequest(run.request, request));
      return match ? match.log : runner.run(request, monitor);
    },
  };
}
