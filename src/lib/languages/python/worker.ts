/** The entry of `python/worker.js`. It has no origin and no network, so its files are posted to it. */
import type { RunRequest } from '../../trace/program-run';
import { startRuntime } from './runtime/runtime';
import { dataUrlOf, STARTED, type RuntimeFiles } from '../sandbox/worker-protocol';

/** No request goes to this address. It only names the files that the stand-in `fetch` gives. */
const INDEX_URL = 'https://python.invalid/';

async function start(files: RuntimeFiles) {
  self.fetch = async (address) => {
    const name = String(address).slice(INDEX_URL.length);
    if (name !== 'pyodide.asm.wasm' && name !== 'python_stdlib.zip')
      throw new TypeError('There is no network here.');
    return new Response(files[name], { headers: { 'content-type': 'application/wasm' } });
  };
  const [{ loadPyodide }, { default: createPyodideModule }]: [
    typeof import('pyodide'),
    { default: never },
  ] = await Promise.all([
    import(/* @vite-ignore */ dataUrlOf(files['pyodide.js'])),
    import(/* @vite-ignore */ dataUrlOf(files['pyodide.asm.js'])),
  ]);
  const options = {
    indexURL: INDEX_URL,
    packageBaseUrl: INDEX_URL,
    lockFileContents: new TextDecoder().decode(files['pyodide-lock.json']),
  };
  return startRuntime({ load: loadPyodide, createModule: createPyodideModule, options });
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
  port.onmessage = ({ data }: MessageEvent<RuntimeFiles>) =>
    start(data).then(
      (run) => serve(port, run),
      () => port.postMessage(undefined),
    );
  port.postMessage(STARTED);
};
