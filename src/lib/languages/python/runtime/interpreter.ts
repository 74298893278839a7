/**
 * Loads Pyodide's CPython without Pyodide's bridge to JavaScript, which a program may not use and
 * which takes long to start. What it relies on is private to Pyodide, so the version is pinned.
 */
import { closableImports } from './closed-imports';
import type { FileSystem } from './file-system';

/** Python is called through its C interface, which leaves no state in JavaScript. */
export interface Interpreter {
  HEAPU8: Uint8Array<ArrayBuffer>;
  HEAPU32: Uint32Array<ArrayBuffer>;
  FS: FileSystem;
  ENV: Record<string, string>;
  /** Python polls its first item for a signal. */
  Py_EmscriptenSignalBuffer: { 0: number };
  _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;
  __PyRuntime: number;
  __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: number;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(source: number): number;
  _PyObject_CallNoArgs(callable: number): number;
  _PyLong_AsLong(integer: number): number;
  _emscripten_stack_get_current(): number;
  _emscripten_stack_get_end(): number;
  __emscripten_stack_restore(top: number): void;
  _sbrk(increment: number): number;
  _malloc(size: number): number;
  _free(address: number): void;
  _malloc_usable_size(address: number): number;
  _malloc_footprint(): number;
  _malloc_set_footprint_limit(size: number): number;
}

type Imports = WebAssembly.Imports & { env: Record<string, unknown> };

interface EmscriptenSettings {
  API: { config: object; runtimeEnv: { IN_NODE: boolean } };
  thisProgram: string;
  noInitialRun: boolean;
  preRun: ((interpreter: Interpreter) => void)[];
  instantiateWasm(
    imports: Imports,
    onready: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): void;
}

/** Pyodide's script, and its compiled code, which the script can begin without. */
export interface InterpreterParts {
  createModule(settings: EmscriptenSettings): Promise<Interpreter>;
  code: Promise<WebAssembly.Module>;
}

interface LoadOptions {
  /** Is given the memory as the code alone sets it, which is the same in every engine. */
  oninstance(memory: ArrayBuffer): Promise<void> | void;
  /** If this is given, Python is initialised after it has been called. If not, nothing of it runs. */
  beforeMain?(interpreter: Interpreter): void;
}

/** Pyodide's loader supplies these two imports, with which the bridge marks a failed call. */
const FAILURE = Symbol();
const BRIDGE_IMPORTS = {
  Jsv_GetError_import: () => FAILURE,
  JsvError_Check: (value: unknown) => value === FAILURE,
};

/** After `close`, Python is shut off from JavaScript. */
export async function loadInterpreter(parts: InterpreterParts, options: LoadOptions) {
  const imports = closableImports();
  const interpreter = await new Promise<Interpreter>((resolve, reject) => {
    const settings: EmscriptenSettings = {
      // Unless it is told that this is Node, Pyodide opens a channel that keeps the process alive.
      API: { config: {}, runtimeEnv: { IN_NODE: 'process' in globalThis } },
      thisProgram: 'python3',
      noInitialRun: !options.beforeMain,
      preRun: options.beforeMain ? [options.beforeMain] : [],
      instantiateWasm(wasmImports, onready) {
        imports.guard(wasmImports.env);
        Object.assign(wasmImports.env, BRIDGE_IMPORTS);
        parts.code
          .then(async (code) => {
            const instance = await WebAssembly.instantiate(code, wasmImports);
            await options.oninstance((instance.exports.memory as WebAssembly.Memory).buffer);
            onready(instance, code);
          })
          .catch(reject);
      },
    };
    parts.createModule(settings).then(resolve, reject);
  });
  return { interpreter, close: imports.close };
}
