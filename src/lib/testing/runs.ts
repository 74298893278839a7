import { installedCpp, installedPython } from '../languages/from-source';
import { UNWATCHED } from '../trace/program-run';
import { recordWithRun } from '../trace/recording';
import { DEFAULT_SEED, initialOptions } from '../trace/tracer';

const runners = { python: installedPython(), cpp: installedCpp() };

/** Gives the log of a request. */
export const runRequest = (request, seconds) =>
  runners[request.language](seconds ? { ...request, seconds } : request);

/** Runs a job as a stage does, in the one Python or C++ that the tests share. */
export const runPrepared = (tracer, job, seconds) =>
  recordWithRun(tracer, job, (request) => runRequest(request, seconds), UNWATCHED);

export async function outcomeOf(tracer, program, text = '', { seconds, ...options } = {}) {
  const job = {
    text,
    seed: DEFAULT_SEED,
    caseIndex: 0,
    options: { ...initialOptions(tracer), program, ...options },
  };
  const { recording, refusal } = await runPrepared(tracer, job, seconds);
  return { trace: recording?.trace, refusal };
}
