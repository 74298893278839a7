/** Runs requests in Pyodide. The browser's sandbox, the command and the build all use it. */
import { createRunFileSystem, MissingLibraryError } from './file-system';
import type { Interpreter, InterpreterParts } from './interpreter';
import { loadSnapshot, type Phase } from './snapshot';
import { Batch } from '../../sandbox/batch';
import { OutputCapture } from '../../sandbox/output-capture';
import { isStackOverflow } from '../../sandbox/stack-overflow';
import type { RunRequest } from '../../../trace/program-run';
import { gunzip, type Bytes } from '../../sandbox/bytes';
import { LIMITS, LOG_VERSION, type WrittenLog } from '../../../program';

/** All that Python starts from. Work on each part begins when that part is there. */
export interface RuntimeParts {
  interpreter: Promise<InterpreterParts>;
  snapshot: Promise<Bytes>;
}

interface RunOptions {
  /** The standard library, as a zip. Without it, only the snapshot's modules can be imported. */
  library?: Uint8Array;
}

/** Gives a request's log, for `readLog`, or `undefined` if it needs the library and has none. */
export type RunPython = (request: RunRequest, options: RunOptions) => object | undefined;

/** How often the tracer is signalled to pack its records. */
const PACKING_GAP_MS = 30;
/** A bare `except` may swallow one stop signal, so another follows this soon. */
const STOPPING_GAP_MS = 2;
/** These are SIGUSR1 and SIGUSR2, which `main.py` handles. */
const PACK_SIGNAL = 10;
const STOP_SIGNAL = 12;
const PAGE_BYTES = 2 ** 16;
/** Reading the clock is slow, so most polls for a signal skip it. */
const POLLS_PER_CLOCK_READ = 16;
/** The log has five columns of records and three of initial cells. */
const COLUMN_COUNT = 8;

/** Past the limit an allocation fails, which Python reports as a `MemoryError`. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > LIMITS.memory) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** A program that is running: what it has printed, and whether it has reached a limit. */
class RunState {
  readonly output = new OutputCapture(LIMITS.output);
  readonly errorOutput = new OutputCapture(LIMITS.errorOutput);
  #deadline = Infinity;
  #nextSignalTime = 0;
  #polls = 0;
  #isOutOfTime = false;

  get limit(): 'time' | 'output' | undefined {
    if (this.output.isCut) return 'output';
    return this.#isOutOfTime ? 'time' : undefined;
  }

  startClock(seconds: number): void {
    this.#deadline = performance.now() + 1000 * seconds;
  }

  /** The signal that Python is to get now, or 0. Python polls this very often. */
  nextSignal(): number {
    this.#polls += 1;
    if (this.#polls % POLLS_PER_CLOCK_READ > 0) return 0;
    const now = performance.now();
    this.#isOutOfTime ||= now > this.#deadline;
    if (now < this.#nextSignalTime) return 0;
    this.#nextSignalTime = now + (this.limit ? STOPPING_GAP_MS : PACKING_GAP_MS);
    return this.limit ? STOP_SIGNAL : PACK_SIGNAL;
  }
}

/** At `directoryAddress`, `main.py` has listed each column's address and size in bytes. */
function columnsAt({ buffer }: Interpreter['HEAPU8'], directoryAddress: number) {
  const directory = new Uint32Array(buffer, directoryAddress, 2 * COLUMN_COUNT);
  const bytesOf = (column: number) =>
    buffer.slice(directory[2 * column], directory[2 * column] + directory[2 * column + 1]);
  return {
    sites: new Int32Array(bytesOf(0)),
    containerIds: new Uint32Array(bytesOf(1)),
    keys: new Int32Array(bytesOf(2)),
    kinds: new Uint8Array(bytesOf(3)),
    values: new Float64Array(bytesOf(4)),
    initialKeys: new Int32Array(bytesOf(5)),
    initialKinds: new Uint8Array(bytesOf(6)),
    initialValues: new Float64Array(bytesOf(7)),
  };
}

/**
 * Starts Python. Every run begins from the same copy of its whole memory, but for one in a batch.
 * That follows the batches before it with new variables, if they all ended well.
 */
export async function startRuntime(parts: RuntimeParts): Promise<RunPython> {
  const snapshot = parts.snapshot.then((bytes) => gunzip([bytes]));
  const loaded = await loadSnapshot(await parts.interpreter, snapshot);
  const { interpreter: wasm, phases, restoreMemory } = loaded;
  limitMemory();
  let currentRun: RunState | undefined;
  let isExecuting = false;
  const files = createRunFileSystem(
    wasm.FS,
    (bytes) => {
      if (isExecuting) currentRun?.output.write(bytes);
    },
    (bytes) => {
      if (isExecuting) currentRun?.errorOutput.write(bytes);
    },
  );
  // Python polls this for a signal. A getter needs no shared memory, which a sandbox cannot have.
  wasm.Py_EmscriptenSignalBuffer = {
    get 0() {
      return isExecuting && currentRun ? currentRun.nextSignal() : 0;
    },
    set 0(_) {},
  };
  const stackTop = wasm._emscripten_stack_get_current();

  function callPhase(phase: Phase): number {
    const result = wasm._PyObject_CallNoArgs(phases[phase]);
    if (result === 0) throw new Error(`The tracer failed in its phase ${phase}.`);
    return result;
  }

  /** The program may overflow the browser's own stack, which Python cannot catch. */
  function execute(): 'ended-well' | 'failed' | 'overflowed' {
    isExecuting = true;
    try {
      return wasm._PyLong_AsLong(callPhase('execute')) ? 'ended-well' : 'failed';
    } catch (error) {
      if (!isStackOverflow(error)) throw error;
      return 'overflowed';
    } finally {
      isExecuting = false;
    }
  }

  function runOnce(input: string, seconds: number) {
    files.openStreams(input);
    const state = new RunState();
    currentRun = state;
    callPhase('begin');
    state.startClock(seconds);
    const start = performance.now();
    const outcome = execute();
    // After an overflow, Python's memory still holds the open calls, so the log can be saved.
    if (outcome === 'overflowed') callPhase('note_overflow');
    const elapsed = performance.now() - start;
    return { state, elapsed, hasEndedWell: outcome === 'ended-well' && !state.limit };
  }

  /** Freeing what a program has built may overflow the stack too. Returns false if it did. */
  function forgetRun(): boolean {
    try {
      callPhase('forget');
      return true;
    } catch (error) {
      if (!isStackOverflow(error)) throw error;
      return false;
    }
  }

  let memory: 'clean' | 'after-batch' | 'used' = 'used';
  /** The library that the files hold, for as long as the memory is not clean. */
  let addedLibrary: Uint8Array | undefined;
  function cleanIfUsed(): void {
    if (memory !== 'used') return;
    restoreMemory();
    wasm.__emscripten_stack_restore(stackTop);
    files.reset();
    memory = 'clean';
  }

  function prepare({ kind, source, call, memo, role }: RunRequest, library?: Uint8Array): void {
    cleanIfUsed();
    if (memory === 'clean') files.addLibrary(library);
    addedLibrary = library;
    memory = 'used';
    // The state is restored as soon as the log has gone, so that the next run need not wait.
    setTimeout(cleanIfUsed);
    const mostRecords = LIMITS.records;
    files.addRequest(JSON.stringify({ kind, source, call, memo, role, mostRecords }));
    callPhase('prepare');
  }

  function run(request: RunRequest, { library }: RunOptions): WrittenLog {
    const { laterInputs, seconds = LIMITS.seconds } = request;
    if (memory === 'after-batch' && (!laterInputs || library !== addedLibrary)) memory = 'used';
    prepare(request, library);
    const batch = new Batch(request);
    let last = runOnce(batch.input, seconds);
    while (last.hasEndedWell) {
      if (!batch.goOnAfter({ output: last.state.output.text, ms: last.elapsed })) break;
      if (!forgetRun()) prepare(request, library);
      last = runOnce(batch.input, seconds);
    }
    const { state, elapsed, hasEndedWell } = last;
    const directoryAddress = wasm._PyLong_AsLong(callPhase('report'));
    const log = {
      version: LOG_VERSION,
      head: files.readHead(),
      ...columnsAt(wasm.HEAPU8, directoryAddress),
      output: state.output.text,
      errorOutput: state.errorOutput.text,
      isErrorOutputCut: state.errorOutput.isCut,
      limit: state.limit,
      elapsed,
      earlierRuns: batch.earlierRuns,
    } as const;
    if (laterInputs && hasEndedWell && forgetRun()) memory = 'after-batch';
    return log;
  }

  return (request, options) => {
    try {
      return run(request, options);
    } catch (error) {
      if (error instanceof MissingLibraryError) return undefined;
      return { lost: isStackOverflow(error) ? 'stack' : 'crash' };
    }
  };
}
