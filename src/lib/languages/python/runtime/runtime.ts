/** Runs requests in Pyodide. The browser's sandbox, the command and the build all use it. */
import type { loadPyodide, PyodideAPI, PyodideConfig } from 'pyodide';
import { withClosableImports, type CreateModule } from './closed-imports';
import { TRACER_SOURCES } from './tracer-sources';
import { runFiles } from './file-system';
import { type RunRequest } from '../../../trace/program-run';
import { LIMITS, LOG_VERSION, type WrittenLog } from '../../../program';

/** Pyodide's two scripts, and where it finds its other files. */
export interface PyodideParts {
  load: typeof loadPyodide;
  createModule: CreateModule;
  options?: PyodideConfig;
}

/** Python is called through its C interface, which leaves no state in JavaScript. */
interface WasmModule {
  HEAPU8: Uint8Array<ArrayBuffer>;
  _PyObject_CallNoArgs(callable: number): number;
  _PyLong_AsLong(integer: number): number;
  _emscripten_stack_get_current(): number;
  __emscripten_stack_restore(top: number): void;
  _sbrk(more: number): number;
}

/** The functions of `main.py` that make up a run, in their request. */
const PHASES = ['prepare', 'execute', 'note_overflow', 'report'] as const;
type Phase = (typeof PHASES)[number];

/** How often the tracer is given a turn to pack its events. */
const PACKING_GAP_MS = 30;
/** A bare `except` may swallow one stop, so they keep coming. */
const STOPPING_GAP_MS = 2;
/** `main.py` handles these two signals. */
const PACK = 10;
const STOP = 12;
const PAGE_BYTES = 2 ** 16;

const isStackOverflow = (error: unknown) => /call stack|too much recursion/i.test(String(error));

/** Past the limit an allocation fails, which Python reports as a `MemoryError`. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > LIMITS.memory) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** Keeps the first bytes that are written to a stream. */
class Capture {
  readonly #bytes: Uint8Array;
  #length = 0;
  isCut = false;

  constructor(most: number) {
    this.#bytes = new Uint8Array(most);
  }

  write(bytes: Uint8Array): void {
    const kept = bytes.subarray(0, this.#bytes.length - this.#length);
    this.#bytes.set(kept, this.#length);
    this.#length += kept.length;
    this.isCut ||= kept.length < bytes.length;
  }

  get text(): string {
    return new TextDecoder().decode(this.#bytes.subarray(0, this.#length));
  }
}

/** A program that is running: what it has printed, and whether it has reached a limit. */
class Running {
  readonly output = new Capture(LIMITS.output);
  readonly errorOutput = new Capture(LIMITS.errorOutput);
  #deadline = Infinity;
  #nextSignal = 0;
  #polls = 0;
  #isLate = false;

  get limit(): 'time' | 'output' | undefined {
    if (this.output.isCut) return 'output';
    return this.#isLate ? 'time' : undefined;
  }

  allow(seconds: number): void {
    this.#deadline = performance.now() + 1000 * seconds;
  }

  /** The signal that Python is to get now, or 0. It asks very often. */
  nextSignal(): number {
    if (++this.#polls % 16 > 0) return 0;
    const now = performance.now();
    this.#isLate ||= now > this.#deadline;
    if (now < this.#nextSignal) return 0;
    this.#nextSignal = now + (this.limit ? STOPPING_GAP_MS : PACKING_GAP_MS);
    return this.limit ? STOP : PACK;
  }
}

/** Imports the tracer, and gives the address of each phase's function. */
function loadTracer(pyodide: PyodideAPI) {
  pyodide.FS.mkdirTree('/tracer/chalk');
  for (const [name, text] of Object.entries(TRACER_SOURCES))
    pyodide.FS.writeFile(`/tracer/chalk/${name}`, text);
  pyodide.runPython('import sys; sys.path.append("/tracer"); from chalk import main');
  const addresses = PHASES.map((phase) => [phase, pyodide.runPython(`id(main.${phase})`)]);
  pyodide.runPython('main.start()');
  return Object.fromEntries(addresses) as Record<Phase, number>;
}

/** `table` is where `main.py` has listed the address and the size in bytes of each column. */
function columnsAt({ buffer }: WasmModule['HEAPU8'], table: number) {
  const places = new Uint32Array(buffer, table, 16);
  const bytesOf = (column: number) =>
    buffer.slice(places[2 * column], places[2 * column] + places[2 * column + 1]);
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
 * The function that it gives runs an request, and
 * returns a log for `readLog`. Every run begins from the same copy of Python's whole memory.
 */
export async function startRuntime(parts: PyodideParts) {
  const imports = withClosableImports(parts.createModule);
  const pyodide = await parts.load({
    ...parts.options,
    env: { PYTHONHASHSEED: '0' },
    jsglobals: {},
    createPyodideModule: imports.create,
  });
  limitMemory();
  const wasm = (pyodide as unknown as { _module: WasmModule })._module;
  let running: Running | undefined;
  let isExecuting = false;
  const files = runFiles(
    pyodide,
    (bytes) => isExecuting && running?.output.write(bytes),
    (bytes) => isExecuting && running?.errorOutput.write(bytes),
  );
  const phases = loadTracer(pyodide);
  // Pyodide polls this for a signal. A getter needs no shared memory, which a sandbox cannot have.
  const signals = {
    get 0() {
      return (isExecuting && running?.nextSignal()) || 0;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Uint8Array);
  imports.close();
  const cleanMemory = wasm.HEAPU8.slice(0, wasm._sbrk(0));
  const stackTop = wasm._emscripten_stack_get_current();

  function call(phase: Phase): number {
    const result = wasm._PyObject_CallNoArgs(phases[phase]);
    if (result === 0) throw new Error(`The tracer failed in its phase ${phase}.`);
    return result;
  }

  /** Gives whether the program overflowed the browser's own stack, which Python cannot catch. */
  function execute(): boolean {
    isExecuting = true;
    try {
      call('execute');
      return false;
    } catch (error) {
      if (!isStackOverflow(error)) throw error;
      return true;
    } finally {
      isExecuting = false;
    }
  }

  let isClean = false;
  function clean(): void {
    if (isClean) return;
    wasm.HEAPU8.set(cleanMemory);
    wasm.__emscripten_stack_restore(stackTop);
    files.renew();
    isClean = true;
  }

  function run({ input, ...request }: RunRequest, seconds: number): WrittenLog {
    clean();
    isClean = false;
    // It is done again as soon as the log has gone, so that the next run need not wait for it.
    setTimeout(clean);
    files.give(JSON.stringify({ ...request, mostRecords: LIMITS.records }), input);
    const current = (running = new Running());
    call('prepare');
    current.allow(seconds);
    const start = performance.now();
    // Python's memory still holds the calls that were under way, so their trace can be saved.
    if (execute()) call('note_overflow');
    const elapsed = performance.now() - start;
    const table = wasm._PyLong_AsLong(call('report'));
    return {
      version: LOG_VERSION,
      head: files.readHead(),
      ...columnsAt(wasm.HEAPU8, table),
      output: current.output.text,
      errorOutput: current.errorOutput.text,
      isErrorOutputCut: current.errorOutput.isCut,
      limit: current.limit,
      elapsed,
    };
  }

  return (request: RunRequest, seconds = LIMITS.seconds): object => {
    try {
      return run(request, seconds);
    } catch (error) {
      return { lost: isStackOverflow(error) ? 'stack' : 'crash' };
    }
  };
}
