/** Runs a compiled program on one input, and gives its log. */
import { ConsoleStdout, File, OpenFile, WASI } from '@bjorn3/browser_wasi_shim';
import { LIMITS, LOG_VERSION, type WrittenHead, type WrittenLog } from '../../../program';
import { OutputCapture } from '../../sandbox/output-capture';
import type { Plan } from '../instrument/probes';
import { faultOfError, Stopped } from './faults';
import { hooksFor } from './hooks';
import { describeRun } from './log/head';
import { Recorder } from './log/recorder';

export interface Executable {
  module: WebAssembly.Module;
  plan: Plan;
  /** The part of the head that is the same for every input. */
  head: WrittenHead;
}

export interface Launch {
  input: string;
  /** The program's arguments, which hold the values of a Call. */
  words: string[];
  seconds: number;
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

export async function execute(program: Executable, launch: Launch): Promise<WrittenLog> {
  const { module, plan } = program;
  const output = new OutputCapture(LIMITS.output);
  const errorOutput = new OutputCapture(LIMITS.errorOutput);
  const recorder = new Recorder(plan);
  let deadline = Infinity;
  const hooks = hooksFor(plan, recorder, () => performance.now() > deadline);
  const streams = [
    new OpenFile(new File(new TextEncoder().encode(launch.input))),
    new ConsoleStdout((bytes) => {
      output.write(bytes);
      if (output.isCut) throw new Stopped({ line: recorder.memory.line }, 'output');
    }),
    new ConsoleStdout((bytes) => errorOutput.write(bytes)),
  ];
  const wasi = new WASI(['main', ...launch.words], [], streams, { debug: false });
  // The shim's own counts characters in place of bytes.
  wasi.wasiImport.args_sizes_get = (countAddress: number, sizeAddress: number) => {
    recorder.memory.view.setUint32(countAddress, wasi.args.length, true);
    recorder.memory.view.setUint32(sizeAddress, new Blob(wasi.args).size + wasi.args.length, true);
    return 0;
  };
  const imports = { wasi_snapshot_preview1: wasi.wasiImport, chalk: hooks };
  const instance = await WebAssembly.instantiate(module, imports);
  recorder.memory.attach(instance);

  function runToEnd(): Stopped | undefined {
    try {
      wasi.start(instance as Parameters<WASI['start']>[0]);
    } catch (error) {
      if (error instanceof Stopped) return error;
      const fault = faultOfError(error);
      if (!fault) throw error;
      return new Stopped({ ...fault, line: recorder.memory.line });
    }
  }

  /** What a program printed before it was stopped is still in its buffer. */
  function flushOutput(): void {
    try {
      (instance.exports.fflush as (stream: number) => void)(0);
    } catch {
      // The program has damaged its own memory, or has printed too much.
    }
  }

  const start = performance.now();
  deadline = start + 1000 * launch.seconds;
  const stopped = runToEnd();
  const elapsed = performance.now() - start;
  if (stopped) flushOutput();
  for (const leave of recorder.openCalls.reverse()) recorder.add(leave);
  const fault = stopped && { message: '', ...stopped.fault };
  return {
    ...logOf(recorder, { ...program.head, fault }),
    output: output.text,
    errorOutput: errorOutput.text,
    isErrorOutputCut: errorOutput.isCut,
    limit: stopped?.limit,
    elapsed,
  };
}
