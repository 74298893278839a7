/** Starts Python, imports the tracer, and writes the file that `snapshot.ts` describes. */
import { gzipSync } from 'node:zlib';
import { LIBRARY_FILE } from './file-system';
import { loadInterpreter, type Interpreter, type InterpreterParts } from './interpreter';
import { PHASES, xorInto } from './snapshot';

const ADDRESSES_FILE = '/tracer/addresses';
const START_TRACER = `import array, sys
sys.path = ["", *sys.path, "/tracer"]
from chalk import main
with open("${ADDRESSES_FILE}", "wb") as file:
    array.array("I", [${PHASES.map((phase) => `id(main.${phase})`).join(', ')}]).tofile(file)
main.start()`;

/** `PYTHONINSPECT` keeps a `SystemExit` from ending the interpreter itself. */
const ENVIRONMENT = { PYTHONHASHSEED: '0', PYTHONINSPECT: '1', LANG: 'C.UTF-8' };
/** Python warns at its start if this folder is missing. */
const EXTENSIONS_FOLDER = '/lib/python3.14/lib-dynload';
const LARGEST_BLOCK = 2 ** 20;
const SMALLEST_BLOCK = 16;
const NO_FOOTPRINT_LIMIT = -1;

/** Freed blocks still hold their old bytes, which would make the file a third larger. */
function zeroFreeMemory(interpreter: Interpreter): void {
  interpreter._malloc_set_footprint_limit(interpreter._malloc_footprint());
  const blocks: number[] = [];
  for (let size = LARGEST_BLOCK; size >= SMALLEST_BLOCK; size /= 2)
    for (let block = interpreter._malloc(size); block !== 0; block = interpreter._malloc(size))
      blocks.push(block);
  for (const block of blocks) {
    interpreter.HEAPU8.fill(0, block, block + interpreter._malloc_usable_size(block));
    interpreter._free(block);
  }
  interpreter._malloc_set_footprint_limit(NO_FOOTPRINT_LIMIT);
}

/** `tracerSources` has the text of each of the tracer's files, by its name. */
export async function makeSnapshot(
  parts: InterpreterParts,
  library: Uint8Array,
  tracerSources: Record<string, string>,
) {
  let initialMemory = new ArrayBuffer(0);
  const { interpreter } = await loadInterpreter(parts, {
    oninstance(memory) {
      initialMemory = memory.slice(0);
    },
    beforeMain({ ENV, FS }) {
      Object.assign(ENV, ENVIRONMENT);
      FS.mkdirTree(EXTENSIONS_FOLDER);
      FS.writeFile(LIBRARY_FILE, library);
      FS.mkdirTree('/tracer/chalk');
      for (const [name, text] of Object.entries(tracerSources))
        FS.writeFile(`/tracer/chalk/${name}`, text);
    },
  });
  if (interpreter._PyRun_SimpleString(interpreter.stringToNewUTF8(START_TRACER)) !== 0)
    throw new Error('The tracer could not be imported. Python has printed why.');
  interpreter.HEAPU8[interpreter._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
  zeroFreeMemory(interpreter);
  // The stack grows downwards, and its unused part is nearly half of the memory.
  const stackStart = interpreter._emscripten_stack_get_end();
  const stackEnd = interpreter._emscripten_stack_get_current();
  const belowStack = interpreter.HEAPU8.slice(0, stackStart);
  xorInto(new Uint32Array(belowStack.buffer), new Uint32Array(initialMemory));
  return gzipSync(
    Buffer.concat([
      interpreter.FS.readFile(ADDRESSES_FILE),
      new Uint8Array(Uint32Array.of(stackStart, stackEnd).buffer),
      belowStack,
      interpreter.HEAPU8.subarray(stackEnd, interpreter._sbrk(0)),
    ]),
  );
}
