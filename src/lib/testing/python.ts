import { loadPyodide } from 'pyodide';
import { CHALK } from '../engines/python/chalk';
import { pythonIn } from '../engines/python/node';
import { preparationOf, runJob } from '../trace/recording';
import { placeRefusal, Refusal } from '../trace/refusal';
import { DEFAULT_SEED, initialOptions } from '../trace/tracer';

const run = pythonIn(loadPyodide, CHALK);

/** Runs a program as a stage does, in the one Python that the tests share. */
export async function outcomeOf(tracer, program, text = '', { seconds, ...options } = {}) {
  const job = {
    ...{ text, seed: DEFAULT_SEED, caseIndex: 0 },
    options: { ...initialOptions(tracer), program, ...options },
  };
  const watching = { signal: new AbortController().signal, onwork() {} };
  try {
    const ran = await preparationOf(tracer, job)?.((order) => run(order, seconds), watching);
    const { recording, refusal } = runJob(tracer, { ...job, ran });
    return { trace: recording?.trace, refusal };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: placeRefusal(error, text) };
    throw error;
  }
}
