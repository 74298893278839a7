import { CHALK } from '../engines/python/chalk';
import { installedPyodide, pythonIn } from '../engines/python/node';
import { preparationOf, runJob } from '../trace/recording';
import { placeRefusal, Refusal } from '../trace/refusal';
import { DEFAULT_SEED, initialOptions } from '../trace/tracer';

const run = pythonIn(installedPyodide, CHALK);

/** Runs a job as a stage does, in the one Python that the tests share. */
export async function runPrepared(tracer, job, seconds) {
  const watching = { signal: new AbortController().signal, onwork() {} };
  try {
    const ran = await preparationOf(tracer, job)?.((order) => run(order, seconds), watching);
    return runJob(tracer, { ...job, ran });
  } catch (error) {
    if (error instanceof Refusal) return { refusal: placeRefusal(error, job.text) };
    throw error;
  }
}

export async function outcomeOf(tracer, program, text = '', { seconds, ...options } = {}) {
  const job = {
    ...{ text, seed: DEFAULT_SEED, caseIndex: 0 },
    options: { ...initialOptions(tracer), program, ...options },
  };
  const { recording, refusal } = await runPrepared(tracer, job, seconds);
  return { trace: recording?.trace, refusal };
}
