/** The entry of `python/worker.js`. It has no origin and no network, so its files are posted to it. */
import type { RunRequest } from '../../trace/program-run';
import type { InterpreterParts } from './runtime/interpreter';
import { startRuntime } from './runtime/runtime';
import { dataUrlOf, filesPostedTo, STARTED, type FileNamed } from '../sandbox/worker-protocol';

async function loadInterpreterParts(fileNamed: FileNamed): Promise<InterpreterParts> {
  const headers = { 'content-type': 'application/wasm' };
  const code = fileNamed('pyodide.asm.wasm').then((file) =>
    WebAssembly.compileStreaming(new Response(file, { headers })),
  );
  const script = await import(/* @vite-ignore */ await fileNamed('pyodide.asm.js').then(dataUrlOf));
  return { createModule: script.default, code };
}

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
  const fileNamed = filesPostedTo(port);
  startRuntime({
    interpreter: loadInterpreterParts(fileNamed),
    library: fileNamed('python_stdlib.zip'),
    snapshot: fileNamed('snapshot.bin'),
  }).then(
    (run) => serve(port, run),
    () => port.postMessage(undefined),
  );
  port.postMessage(STARTED);
};
