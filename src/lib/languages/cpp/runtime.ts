/** Runs requests in C++. The browser's sandbox, the command and the tests all use it. */
import { LIMITS } from '../../program';
import type { RunRequest } from '../../trace/program-run';
import { Batch } from '../sandbox/batch';
import { COMPILING, RUNNING, type Phase } from '../sandbox/worker-protocol';
import { buildProgram, readProgram, type ReadProgram } from './build-program';
import { EMPTY_PLAN } from './instrument/probes';
import { readerCallIn, type ReaderCall } from './judge/reader-call';
import { Refusal } from './judge/refusal';
import { refusalOfCrash } from './judge/refusals';
import { execute, logOf, type Executable } from './run/execute';
import { Recorder } from './run/log/recorder';
import { startParser } from './syntax/parse';
import { Compiler } from './toolchain/compiler';
import type { Toolchain } from './toolchain/packing';

interface RunOptions {
  /** Is told when compiling begins, if the program needs that, and when it is over. */
  onphase?(phase: Phase): void;
}

/** Gives a request's log, for `readLog`. */
export type RunCpp = (request: RunRequest, options: RunOptions) => Promise<object>;

/** A comparison runs two programs both traced and plain, and then one of them again after an edit. */
const MOST_KEPT = 6;
/** Only the latest keep a process, as its memory may be large. */
const MOST_IDLE = 2;

export async function startRuntime({ llvm, library }: Toolchain): Promise<RunCpp> {
  const tools = { compiler: new Compiler(llvm, library), parser: await startParser(library) };
  /** The latest programs are kept, so that a new input needs no compiling. */
  const kept: { key: string; source: string; program: ReadProgram; executable: Executable }[] = [];

  const keyOf = ({ source, kind, memo }: RunRequest, call?: ReaderCall) =>
    JSON.stringify([source, kind === 'plain', memo, call?.preparation, call?.expression]);

  /** The values of a Call are no part of what is compiled. */
  const callOf = (program: ReadProgram, { call }: RunRequest) =>
    call ? readerCallIn(program, call) : undefined;

  async function compile(request: RunRequest) {
    const program = await readProgram(tools, request.source);
    const call = callOf(program, request);
    const executable = await buildProgram(tools, program, request, call);
    kept.unshift({ key: keyOf(request, call), source: request.source, program, executable });
    kept.splice(MOST_KEPT);
    return { executable, words: call?.words ?? [] };
  }

  function keptFor(request: RunRequest) {
    const program = kept.find(({ source }) => source === request.source)?.program;
    const call = program && callOf(program, request);
    const index = kept.findIndex(({ key }) => key === keyOf(request, call));
    if (index < 0) return undefined;
    kept.unshift(...kept.splice(index, 1));
    return { executable: kept[0].executable, words: call?.words ?? [] };
  }

  async function run(request: RunRequest, { onphase }: RunOptions): Promise<object> {
    if (request.kind === 'game')
      throw new Refusal('The moves of a game must be written in Python.');
    let prepared = keptFor(request);
    if (!prepared) {
      onphase?.(COMPILING);
      prepared = await compile(request);
      onphase?.(RUNNING);
    }
    const { executable, words } = prepared;
    for (const older of kept.slice(MOST_IDLE)) older.executable.idle = undefined;
    const seconds = request.seconds ?? LIMITS.seconds;
    return execute(executable, new Batch(request), {
      words,
      seconds,
      keepsRecords: request.kind !== 'checked',
    });
  }

  return (request, options) =>
    run(request, options).catch((error: unknown) => {
      const refusal = error instanceof Refusal ? error : refusalOfCrash(error);
      const { message, line, isInCall } = refusal;
      return logOf(new Recorder(EMPTY_PLAN), { compileError: { message, line, isInCall } });
    });
}
