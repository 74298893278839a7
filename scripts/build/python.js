import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { wrappedPathOf, wrapperOf } from '../../src/lib/languages/node.ts';
import { root } from '../setup.js';
import { bundleModule } from './bundles.js';

/** Pyodide's files, by the names that they get. Not every host knows that `.mjs` is a script. */
const PYODIDE = {
  'pyodide.js': 'pyodide.mjs',
  'pyodide.asm.js': 'pyodide.asm.mjs',
  'pyodide.asm.wasm': 'pyodide.asm.wasm',
  'python_stdlib.zip': 'python_stdlib.zip',
  'pyodide-lock.json': 'pyodide-lock.json',
};

/** The build's `python/` folder, by file, and the modules that went into it. */
export async function pythonFolder() {
  const worker = await bundleModule('python', 'worker');
  const editor = await bundleModule('python', 'editor');
  const copied = Object.entries(PYODIDE).map(([name, own]) => [
    name,
    readFileSync(join(root, 'node_modules/pyodide', own)),
  ]);
  const files = [...copied, ['worker.js', worker.code], ['editor.js', editor.code]];
  const wrapped = files.map(([name, content]) => [
    wrappedPathOf(name),
    wrapperOf(gzipSync(content).toString('base64')),
  ]);
  return {
    files: Object.fromEntries([...files, ...wrapped]),
    moduleIds: [...worker.moduleIds, ...editor.moduleIds, 'node_modules/pyodide/pyodide.mjs'],
  };
}
