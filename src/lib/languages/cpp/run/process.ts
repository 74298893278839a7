/** One instance of a compiled program, with its memory. */
import { ConsoleStdout, File, OpenFile, WASI } from '@bjorn3/browser_wasi_shim';
import { LIMITS } from '../../../program';
import { OutputCapture } from '../../sandbox/output-capture';
import type { Plan } from '../instrument/probes';
import { STACK_BYTES } from '../toolchain/linking';
import { faultOfError, Stopped } from './faults';
import { hooksFor } from './hooks';
import { Recorder } from './log/recorder';

/** Clearing more memory than this takes longer than making a new instance. */
const MOST_BYTES_CLEARED = 2 ** 27;
/** So much of the stack is cleared, so that a variable that is never set holds what it did at first. */
const STACK_BYTES_CLEARED = 2 ** 16;

/** A copy of a program's data, without the zeros of the arrays that come after it. */
function withoutLastZeros({ buffer, byteOffset, length }: Uint8Array): Uint8Array {
  const words = new Int32Array(buffer, byteOffset, length / 4);
  let count = words.length;
  while (count > 0 && words[count - 1] === 0) count -= 1;
  return new Uint8Array(buffer, byteOffset, 4 * count).slice();
}

export type Process = Awaited<ReturnType<typeof startProcess>>;

/** `words` are the program's arguments. Only a process that `isReusable` can be reset. */
export async function startProcess(
  module: WebAssembly.Module,
  plan: Plan,
  words: string[],
  isReusable: boolean,
) {
  const recorder = new Recorder(plan);
  const { memory } = recorder;
  let deadline = Infinity;
  const hooks = hooksFor(plan, recorder, () => performance.now() > deadline);
  const wasi = new WASI(['main', ...words], [], [], { debug: false });
  // The shim's own counts characters in place of bytes.
  wasi.wasiImport.args_sizes_get = (countAddress: number, sizeAddress: number) => {
    memory.view.setUint32(countAddress, wasi.args.length, true);
    memory.view.setUint32(sizeAddress, new Blob(wasi.args).size + wasi.args.length, true);
    return 0;
  };
  const imports = { wasi_snapshot_preview1: wasi.wasiImport, chalk: hooks };
  const instance = await WebAssembly.instantiate(module, imports);
  memory.attach(instance);
  const globals = instance.exports as Record<string, WebAssembly.Global>;
  const bytesInUse = () => memory.word(globals.chalk_heap_top.value) - STACK_BYTES;
  const initialSize = bytesInUse();
  const initialBytes =
    isReusable &&
    initialSize <= MOST_BYTES_CLEARED &&
    withoutLastZeros(memory.bytesAt(STACK_BYTES, initialSize));

  function runToEnd(): Stopped | undefined {
    try {
      wasi.start(instance as Parameters<WASI['start']>[0]);
    } catch (error) {
      if (error instanceof Stopped) return error;
      const fault = faultOfError(error);
      if (!fault) throw error;
      return new Stopped({ ...fault, line: memory.line });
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

  function run(input: string, seconds: number) {
    const output = new OutputCapture(LIMITS.output);
    const errorOutput = new OutputCapture(LIMITS.errorOutput);
    wasi.fds = [
      new OpenFile(new File(new TextEncoder().encode(input))),
      new ConsoleStdout((bytes) => {
        output.write(bytes);
        if (output.isCut) throw new Stopped({ line: memory.line }, 'output');
      }),
      new ConsoleStdout((bytes) => errorOutput.write(bytes)),
    ];
    const start = performance.now();
    deadline = start + 1000 * seconds;
    const stopped = runToEnd();
    const elapsed = performance.now() - start;
    if (stopped) flushOutput();
    return { stopped, elapsed, output: output.text, errorOutput };
  }

  /** Makes an untraced program as it was at first. Returns false if a new instance is quicker. */
  function reset(): boolean {
    const used = bytesInUse();
    if (!initialBytes || used < initialSize || used > MOST_BYTES_CLEARED) return false;
    const cleared = memory.bytesAt(STACK_BYTES - STACK_BYTES_CLEARED, STACK_BYTES_CLEARED + used);
    cleared.fill(0).set(initialBytes, STACK_BYTES_CLEARED);
    globals.__stack_pointer.value = STACK_BYTES;
    recorder.forgetPlainRun();
    return true;
  }

  return { recorder, run, reset };
}
