import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import {
  currentSnapshot,
  readPyodideFile,
  wrappedPathOf,
  wrapperOf,
} from '../../src/lib/languages/from-source.ts';
import { bundleModule } from './bundles.js';

/** Pyodide's files, by the names that they get. Not every host knows that `.mjs` is a script. */
const PYODIDE = {
  'pyodide.asm.js': 'pyodide.asm.mjs',
  'pyodide.asm.wasm': 'pyodide.asm.wasm',
  'python_stdlib.zip': 'python_stdlib.zip',
};

/** The files that a page fetches from `python/`, by name, and the modules that went into them. */
export async function pythonFiles() {
  const worker = await bundleModule('python', 'worker');
  const editor = await bundleModule('python', 'editor');
  const snapshot = await currentSnapshot();
  // A page tells releases apart by the worker's text, which must so change with the tracer.
  const snapshotHash = createHash('sha256').update(snapshot).digest('hex');
  const files = [
    ...Object.entries(PYODIDE).map(([name, own]) => [name, readPyodideFile(own)]),
    ['snapshot.bin', snapshot],
    ['worker.js', `${worker.code}\n// ${snapshotHash}\n`],
    ['editor.js', editor.code],
  ];
  return {
    files: Object.fromEntries(files),
    moduleIds: [...worker.moduleIds, ...editor.moduleIds, 'node_modules/pyodide/pyodide.asm.mjs'],
  };
}

/** The build's `python/` folder, which also has each file wrapped for other origins. */
export async function pythonFolder() {
  const { files, moduleIds } = await pythonFiles();
  const wrapped = Object.entries(files).map(([name, content]) => [
    wrappedPathOf(name),
    wrapperOf(gzipSync(content).toString('base64')),
  ]);
  return { files: { ...files, ...Object.fromEntries(wrapped) }, moduleIds };
}
