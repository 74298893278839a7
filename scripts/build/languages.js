import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import {
  currentPackedToolchain,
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

const hashOf = (contents) =>
  contents.reduce((hash, content) => hash.update(content), createHash('sha256')).digest('hex');

/** What each language has beside its worker and the editor, and the packages that this comes from. */
const RUNTIMES = {
  async python() {
    const pyodide = Object.entries(PYODIDE).map(([name, own]) => [name, readPyodideFile(own)]);
    const files = { ...Object.fromEntries(pyodide), 'snapshot.bin': await currentSnapshot() };
    return { files, packages: ['pyodide'] };
  },
  async cpp() {
    const files = await currentPackedToolchain();
    return { files, packages: ['@yowasp/clang', 'tree-sitter-cpp'] };
  },
};

let editorBundle;

/** The files that a page fetches from a language's folder, by name, and the modules that went into them. */
export async function languageFiles(id) {
  const worker = await bundleModule(`${id}/worker`);
  const editor = await (editorBundle ??= bundleModule('editor/editor'));
  const { files, packages } = await RUNTIMES[id]();
  return {
    // A page tells releases apart by the worker's last line.
    files: {
      ...files,
      'worker.js': `${worker.code}\n// ${hashOf(Object.values(files))}\n`,
      'editor.js': editor.code,
    },
    moduleIds: [
      ...worker.moduleIds,
      ...editor.moduleIds,
      ...packages.map((name) => `node_modules/${name}`),
    ],
  };
}

/** A language's folder in the build, which also has each file wrapped for other origins. */
export async function languageFolder(id) {
  const { files, moduleIds } = await languageFiles(id);
  const wrapped = Object.entries(files).map(([name, content]) => [
    wrappedPathOf(name),
    // A `.bin` file is compressed already.
    wrapperOf(gzipSync(content, name.endsWith('.bin') ? { level: 0 } : {}).toString('base64')),
  ]);
  return { id, files: { ...files, ...Object.fromEntries(wrapped) }, moduleIds };
}
