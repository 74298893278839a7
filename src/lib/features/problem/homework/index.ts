/** The entry to homework on an author's problem. Pages fetch it only for an assignment that has one. */
import * as v from 'valibot';
import { InputError } from '../../../base/input-error';
import { packText } from '../../../base/packed-text';
import { withProgress } from '../../../check/progress';
import { MistakesSchema, ProgramSchema } from '../../../compare/mistakes';
import { keepingLogs, packRuns, type LabTrace } from '../../../program';
import type { RunMonitor, RunProgram } from '../../../trace/program-run';
import { drawPool } from './draw-pool';
import { readPacked, readPool } from './pool';
import { problemSetOf } from './problem-set';
import { deadline, MOST_SECONDS, traceExample } from './trace-example';

const ProblemSchema = v.object({
  title: v.string(),
  solution: ProgramSchema,
  format: v.string(),
  table: v.string(),
  view: v.string(),
  mistakes: MistakesSchema,
});

const rethrowAfter = (sentence: string) => (error: unknown) => {
  throw error instanceof InputError ? new InputError(`${sentence} ${error.message}`) : error;
};

/** Makes an assignment's `problem` from a link's `from`. Rejects with an `InputError`. */
export async function poolFrom(from: string, runProgram: RunProgram, monitor: RunMonitor) {
  const problem = readPacked(ProblemSchema, from);
  const { run } = withProgress(runProgram, monitor, 'Choosing small inputs');
  const pool = await drawPool(problem, run).catch(
    rethrowAfter('No homework can be set on this problem.'),
  );
  return { title: problem.title, problem: packText(JSON.stringify(pool)) };
}

/** Runs the program of an assignment's `problem`. Rejects with an `InputError`. */
export async function preparePool(packed: string, runProgram: RunProgram, monitor: RunMonitor) {
  const pool = readPool(packed);
  const { program, table, examples } = pool;
  const kept = keepingLogs(runProgram);
  const { run } = withProgress(kept.run, monitor, 'Preparing the questions');

  async function traceAll(): Promise<LabTrace[]> {
    if (table === undefined) return [];
    const isLate = deadline();
    const traces: LabTrace[] = [];
    for (const example of examples) {
      const trace = await traceExample(program, table, example, run);
      if (trace instanceof InputError) throw trace;
      if (isLate()) throw new InputError(`It takes over the limit of ${MOST_SECONDS} seconds.`);
      traces.push(trace);
    }
    return traces;
  }
  const traces = await traceAll().catch(rethrowAfter('This homework’s program could not be run.'));
  return {
    set: problemSetOf(pool, traces),
    /** For a package, which can run nothing. Throws an `InputError`. */
    packedRuns(): string {
      const loggedRuns = kept.loggedRuns();
      if (loggedRuns) return packRuns(loggedRuns);
      throw new InputError(
        'This program’s runs are over the limit of 5 MB that a package can carry.',
      );
    },
  };
}
