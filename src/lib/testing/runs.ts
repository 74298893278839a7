import { installedCpp, installedPython } from '../languages/from-source';
import { preparationOf, runJob } from '../trace/recording';
import { placeRefusal, InputError } from '../base/input-error';
import { DEFAULT_SEED, initialOptions } from '../trace/tracer';

const runners = { python: installedPython(), cpp: installedCpp() };

/** Gives the log of a request. */
export const runRequest = (request, seconds) =>
  runners[request.language](seconds ? { ...request, seconds } : request);

/** Runs a job as a stage does, in the one Python or C++ that the tests share. */
export async function runPrepared(tracer, job, seconds) {
  const monitor = { signal: new AbortController().signal, onactivity() {} };
  try {
    const lastRun = await preparationOf(tracer, job)?.(
      (request) => runRequest(request, seconds),
      monitor,
    );
    return runJob(tracer, { ...job, lastRun });
  } catch (error) {
    if (error instanceof InputError) return { refusal: placeRefusal(error, job.text) };
    throw error;
  }
}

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
