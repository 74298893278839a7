/** The entry of `python/worker.js`. It has no origin and no network, so its files are posted to it. */
import type { RunRequest } from '../../trace/program-run';
import type { InterpreterParts } from './runtime/interpreter';
import { startRuntime } from './runtime/runtime';
import { dataUrlOf, STARTED, type RuntimeFiles } from '../sandbox/worker-protocol';

async function loadInterpreterParts(files: RuntimeFiles): Promise<InterpreterParts> {
  const headers = { 'content-type': 'application/wasm' };
  const [code, script] = await Promise.all([
    WebAssembly.compileStreaming(new Response(files['pyodide.asm.wasm'], { headers })),
    dataUrlOf(files['pyodide.asm.js']).then((address) => import(/* @vite-ignore */ address)),
  ]);
  return { createModule: script.default, code };
}

const start = (files: RuntimeFiles) =>
  startRuntime({
    interpreter: loadInterpreterParts(files),
    library: files['python_stdlib.zip'],
    snapshot: files['snapshot.bin'],
  });

function serve(port: MessagePort, run: (request: RunRequest) => object) {
  port.onmessage = ({ data }: MessageEvent<RunRequest>) => {
    const log = run(data);
    const columns = Object.values(log).filter(ArrayBuffer.isView);
    port.postMessage(
      log,
      columns.map(({ buffer }) => buffer),
    );
  };
  port.postMessage(STARTED);
}

onmessage = ({ ports: [port] }) => {
  port.onmessage = ({ data }: MessageEvent<RuntimeFiles>) =>
    start(data).then(
      (run) => serve(port, run),
      () => port.postMessage(undefined),
    );
  port.postMessage(STARTED);
};
