/** The toolchain from the installed packages and today's `library/`, for the build and the tests. */
import { createTar, parseTar } from 'nanotar';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { keptOnDisk } from '../disk-cache';
import { cppIn } from './node';
import { CLANG, CODE_FLAGS, UNCHECKED } from './toolchain/flags';
import { OWN_OBJECTS, SYSTEM_ARCHIVES } from './toolchain/linking';
import { LIBRARY_SOURCES, makeLibrary } from './toolchain/make-library';
import makeLibrarySource from './toolchain/make-library?raw';
import {
  COMPILER_PARTS,
  filesInTar,
  GRAMMAR_FILE,
  LIBRARY_PARTS,
  PARSER_FILE,
  type Toolchain,
} from './toolchain/packing';
import type { Files } from './toolchain/tools';

const { resolve } = createRequire(import.meta.url);
const clangFolder = () => dirname(resolve('@yowasp/clang'));

const readLlvm = () => readFileSync(join(clangFolder(), 'llvm.core.wasm'));

function parserFiles() {
  return {
    [PARSER_FILE]: readFileSync(resolve(`web-tree-sitter/${PARSER_FILE}`)),
    [GRAMMAR_FILE]: readFileSync(resolve(`tree-sitter-cpp/${GRAMMAR_FILE}`)),
  };
}

async function makeArchive(): Promise<Uint8Array<ArrayBuffer>> {
  const entries = parseTar(readFileSync(join(clangFolder(), 'llvm-resources.tar')));
  const system = entries
    .filter(({ type }) => type === 'file')
    .map(({ name, data }) => [name.replace(/^\.\//, ''), data ?? new Uint8Array()]);
  const llvm = await WebAssembly.compile(readLlvm());
  const files = { ...(await makeLibrary(llvm, Object.fromEntries(system))), ...parserFiles() };
  const archived = Object.entries(files).map(([name, data]) => ({ name, data }));
  return new Uint8Array(createTar(archived, { attrs: { mtime: 0 } }));
}

/** A hash of all that decides what the toolchain's files hold. */
function toolchainHash(): string {
  const version = readFileSync(join(clangFolder(), '../package.json'), 'utf8');
  const settings = [CLANG, CODE_FLAGS, UNCHECKED, OWN_OBJECTS, SYSTEM_ARCHIVES];
  const sources = [version, LIBRARY_SOURCES, makeLibrarySource, settings];
  const hash = createHash('sha256').update(JSON.stringify(sources));
  for (const content of Object.values(parserFiles())) hash.update(content);
  return hash.digest('hex');
}

const currentArchive = () => keptOnDisk('cpp-library', toolchainHash(), makeArchive);

export async function installedToolchain(): Promise<Toolchain> {
  const library = filesInTar(await currentArchive());
  return { llvm: await WebAssembly.compile(readLlvm()), library };
}

/** Gives a function that runs a request. */
export const installedCpp = () => cppIn(installedToolchain);

/** The parts that the build publishes, by their names. */
export async function currentPackedToolchain(): Promise<Files> {
  async function partsOf(names: string[], whole: () => Promise<Uint8Array>) {
    const zipped = await keptOnDisk(names[0], toolchainHash(), async () =>
      promisify(gzip)(await whole()),
    );
    const size = Math.ceil(zipped.length / names.length);
    return names.map((name, at) => [name, zipped.subarray(at * size, (at + 1) * size)] as const);
  }
  const parts = await Promise.all([
    partsOf(COMPILER_PARTS, async () => readLlvm()),
    partsOf(LIBRARY_PARTS, currentArchive),
  ]);
  return Object.fromEntries(parts.flat());
}
