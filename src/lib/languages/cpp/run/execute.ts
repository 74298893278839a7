/** Runs a compiled program on a batch of inputs, and gives its log. */
import { LOG_VERSION, type WrittenHead, type WrittenLog } from '../../../program';
import type { Batch } from '../../sandbox/batch';
import type { Plan } from '../instrument/probes';
import { describeRun } from './log/head';
import type { Recorder } from './log/recorder';
import { startProcess, type Process } from './process';

export interface Executable {
  module: WebAssembly.Module;
  plan: Plan;
  /** The part of the head that is the same for every input. */
  head: WrittenHead;
  /** The process that its last batch ran in, made ready for the next. */
  idle?: Process;
}

interface Launch {
  /** The program's arguments, which hold the values of a Call. */
  words: string[];
  seconds: number;
  /** False where a traced program is run only to have its indices checked. */
  keepsRecords: boolean;
}

/** The log of a recorder, which is empty for a program that could not be run. */
export function logOf(recorder: Recorder, ownHead: WrittenHead): WrittenLog {
  const { head, columns } = describeRun(recorder);
  const warnings = [...(ownHead.warnings ?? []), ...(head.warnings ?? [])];
  return {
    version: LOG_VERSION,
    head: JSON.stringify({ ...head, ...ownHead, warnings }),
    ...recorder.records.filledRecords(),
    ...columns,
    output: '',
  };
}

export async function execute(
  program: Executable,
  batch: Batch,
  { words, seconds, keepsRecords }: Launch,
): Promise<WrittenLog> {
  const start = () => startProcess(program.module, program.plan, words, batch.isBatch);
  let process = (batch.isBatch && program.idle) || (await start());
  if (process === program.idle) program.idle = undefined;
  if (!keepsRecords) process.recorder.cut();
  let run = process.run(batch.input, seconds);
  while (!run.stopped) {
    const overflowLine = process.recorder.warnings.find(({ kind }) => kind === 'overflow')?.line;
    if (!batch.goOnAfter({ output: run.output, ms: run.elapsed, overflowLine })) break;
    if (!process.reset()) process = await start();
    run = process.run(batch.input, seconds);
  }
  const { recorder } = process;
  const { stopped, elapsed, output, errorOutput } = run;
  for (const leave of recorder.openCalls.reverse()) recorder.add(leave);
  const fault = stopped && { message: '', ...stopped.fault };
  const log = logOf(recorder, { ...program.head, fault });
  if (batch.isBatch && !stopped && process.reset()) program.idle = process;
  return {
    ...log,
    output,
    errorOutput: errorOutput.text,
    isErrorOutputCut: errorOutput.isCut,
    limit: stopped?.limit,
    elapsed,
    earlierRuns: batch.earlierRuns,
  };
}
