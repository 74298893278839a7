/** The entry of `python/worker.js`. It has no origin and no network, so its files are posted to it. */
import type { RunRequest } from '../../trace/program-run';
import { startRuntime } from './runtime/runtime';
import { addressOf, STARTED, type Files } from '../sandbox/worker-protocol';

/** Never asked for: it only names the files that `fetch` is to answer with. */
const INDEX = 'https://python.invalid/';

async function start(files: Files) {
  self.fetch = async (address) => {
    const name = String(address).slice(INDEX.length);
    if (name !== 'pyodide.asm.wasm' && name !== 'python_stdlib.zip')
      throw new TypeError('There is no network here.');
    return new Response(files[name], { headers: { 'content-type': 'application/wasm' } });
  };
  const [{ loadPyodide }, { default: createPyodideModule }]: [
    typeof import('pyodide'),
    { default: never },
  ] = await Promise.all([
    import(/* @vite-ignore */ addressOf(files['pyodide.js'])),
    import(/* @vite-ignore */ addressOf(files['pyodide.asm.js'])),
  ]);
  const options = {
    indexURL: INDEX,
    packageBaseUrl: INDEX,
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
  port.onmessage = ({ data }: MessageEvent<Files>) =>
    start(data).then(
      (run) => serve(port, run),
      () => port.postMessage(undefined),
    );
  port.postMessage(STARTED);
};
