/** The three things that are asked of the toolchain: a program's tokens, its errors and its code. */
import { LIMITS } from '../../../program';
import { CHECK_FLAGS, CLANG, CODE_FLAGS, PROGRAM_FILE, WITH_PRELUDE } from './flags';
import { OWN_OBJECTS, STACK_BYTES, SYSTEM_ARCHIVES, WRAPPED_FUNCTIONS } from './linking';
import { OUTPUT, runTool, type Files, type ToolRun } from './tools';

const LINK = [
  'wasm-ld',
  'main.o',
  ...OWN_OBJECTS.map((name) => `${name}.o`),
  ...SYSTEM_ARCHIVES,
  ...WRAPPED_FUNCTIONS.map((name) => `--wrap=${name}`),
  '--stack-first',
  '-z',
  `stack-size=${STACK_BYTES}`,
  `--max-memory=${LIMITS.memory + STACK_BYTES}`,
  '--export-table',
  '--export=fflush',
  '--export=chalk_line',
  '--export=chalk_heap_top',
  '--export=__stack_pointer',
  '--strip-all',
  '-o',
  OUTPUT,
];

/**
 * Renames the four operations on `long double` in the program's own object file to those of
 * `library/long-double.cpp`. The linker could only do so for the library too, which needs its own.
 */
function roundLongDoubles(object: Uint8Array): Uint8Array {
  const text = new TextDecoder('latin1').decode(object);
  for (const { index } of text.matchAll(/(?<=__(?:add|sub|mul|div))tf3/g))
    object[index] = 'x'.charCodeAt(0);
  return object;
}

export class Compiler {
  constructor(
    private readonly llvm: WebAssembly.Module,
    private readonly library: Files,
  ) {}

  #clang(text: string, flags: string[]): Promise<ToolRun> {
    const files = { ...this.library, [PROGRAM_FILE]: new TextEncoder().encode(text) };
    return runTool(this.llvm, [...CLANG, ...flags, PROGRAM_FILE], files);
  }

  /** Expands the program's own macros, and prints each token with where it came from. */
  listTokens(source: string): Promise<ToolRun> {
    return this.#clang(source, ['-internal-isystem', 'headers', '-dump-tokens']);
  }

  check(text: string): Promise<ToolRun> {
    return this.#clang(text, [...CODE_FLAGS, ...WITH_PRELUDE, '-fsyntax-only']);
  }

  async build(text: string): Promise<ToolRun> {
    const flags = [...CODE_FLAGS, ...CHECK_FLAGS, ...WITH_PRELUDE, '-emit-obj', '-o', OUTPUT];
    const compiled = await this.#clang(text, flags);
    if (!compiled.hasSucceeded) return compiled;
    const files = { ...this.library, 'main.o': roundLongDoubles(compiled.output) };
    return runTool(this.llvm, LINK, files);
  }
}
