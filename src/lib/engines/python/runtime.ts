/** Runs orders in a started Pyodide. The browser's sandbox, the command and the build all use it. */
import type { PyodideAPI } from 'pyodide';
import type { PyProxy } from 'pyodide/ffi';
import { LIMITS, type Order } from './order.ts';

export const PYODIDE_OPTIONS = { env: { PYTHONHASHSEED: '0' }, jsglobals: {} };

/** How often the tracer is given a turn, to pack its events and to see whether it must stop. */
const PAUSE_GAP_MS = 30;
const SIGINT = 2;
const PAGE_BYTES = 2 ** 16;

type Main = (
  order: string,
  onstart: () => void,
  mustStop: () => boolean,
  onend: () => void,
) => PyProxy;

/** Past the limit an allocation fails, which Python reports as a `MemoryError`. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > LIMITS.memory) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** `sources` are the files of `chalk/`, by name. What it returns gives a reply for `readReply`. */
export function startRuntime(pyodide: PyodideAPI, sources: Record<string, string>) {
  limitMemory();
  const output = new Uint8Array(LIMITS.output);
  let [written, deadline, nextPause, polls] = [0, Infinity, Infinity, 0];
  let limit: 'time' | 'output' | undefined;
  const isRunning = () => deadline < Infinity;
  pyodide.setStdout({
    write(bytes: Uint8Array) {
      if (!isRunning()) return bytes.length;
      const kept = bytes.subarray(0, output.length - written);
      output.set(kept, written);
      written += kept.length;
      if (kept.length < bytes.length) limit ??= 'output';
      return bytes.length;
    },
  });
  pyodide.setStderr({ write: (bytes: Uint8Array) => bytes.length });

  // After the streams are set, as the tracer keeps copies of them.
  pyodide.FS.mkdirTree('/tracer/chalk');
  for (const [name, text] of Object.entries(sources))
    pyodide.FS.writeFile(`/tracer/chalk/${name}`, text);
  pyodide.runPython('import sys; sys.path.append("/tracer")');
  const main: Main = pyodide.pyimport('chalk.main').run;

  // Pyodide polls this for a signal. A getter needs no shared memory, which a sandbox cannot have.
  const poll = {
    get 0() {
      if (!isRunning() || ++polls % 16 > 0) return 0;
      const now = performance.now();
      if (now > deadline) limit ??= 'time';
      if (now < nextPause) return 0;
      // A bare `except` may swallow one stop, so they keep coming.
      nextPause = now + (limit ? 2 : PAUSE_GAP_MS);
      return SIGINT;
    },
    set 0(_) {},
  };

  return (order: Order, seconds = LIMITS.seconds) => {
    [written, limit] = [0, undefined];
    const start = performance.now();
    let elapsed = 0;
    function onstart() {
      [deadline, nextPause] = [performance.now() + 1000 * seconds, start];
      pyodide.setInterruptBuffer(poll as unknown as Uint8Array);
    }
    function onend() {
      [deadline, elapsed] = [Infinity, performance.now() - start];
    }
    const made = main(
      JSON.stringify({ ...order, mostEvents: LIMITS.events }),
      onstart,
      () => !!limit,
      onend,
    );
    const [head, sites, boxes, keys, kinds, values]: unknown[] = made.toJs();
    made.destroy();
    const text = new TextDecoder().decode(output.subarray(0, written));
    return { head, sites, boxes, keys, kinds, values, output: text, limit, elapsed };
  };
}

/** The reply for a run that ended Python itself, and left no trace. */
export const lostRun = (error: unknown) => ({
  lost: /call stack|too much recursion/i.test(String(error)) ? 'stack' : 'crash',
});
