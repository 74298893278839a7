/** Makes the files that every program is compiled and linked with. The build does this once. */
import { CLANG, CODE_FLAGS, UNCHECKED, WITH_PRELUDE } from './flags';
import { OWN_OBJECTS, SYSTEM_ARCHIVES } from './linking';
import { OUTPUT, runTool, type Files } from './tools';

/** The files of `library/`, by their paths there. */
export const LIBRARY_SOURCES = Object.fromEntries(
  Object.entries(
    import.meta.glob<string>('../library/**', { query: '?raw', import: 'default', eager: true }),
  ).map(([path, text]) => [path.replace('../library/', ''), text]),
);

const SYSTEM_FOLDERS = ['include/c++/v1', 'include', 'include/wasm32-wasip1'];
/** The headers that programs include, beyond those of standard C and C++. */
const OTHER_HEADERS = [
  'bits/stdc++.h',
  'bits/extc++.h',
  'ext/rope',
  'ext/numeric',
  'ext/algorithm',
  'ext/pb_ds/assoc_container.hpp',
  'ext/pb_ds/tree_policy.hpp',
  'ext/pb_ds/hash_policy.hpp',
  'ext/pb_ds/trie_policy.hpp',
  'ext/pb_ds/priority_queue.hpp',
  'ext/pb_ds/tag_and_trait.hpp',
  'ext/pb_ds/detail/standard_policies.hpp',
  'ccomplex',
  'cstdalign',
  'cstdbool',
  'ctgmath',
  'ciso646',
  'immintrin.h',
  'x86intrin.h',
  ...['all', 'modint', 'math', 'dsu', 'fenwicktree', 'segtree', 'lazysegtree', 'convolution']
    .concat(['string', 'scc', 'twosat', 'maxflow', 'mincostflow'])
    .flatMap((name) => [`atcoder/${name}`, `atcoder/${name}.hpp`]),
];
const STANDARD_HEADER = /^include\/(?:c\+\+\/v1|wasm32-wasip1)\/((?:sys\/)?[a-z][\w.]*)$/;
const WITHOUT_ASSERTIONS = '#ifdef NDEBUG\n#define assert(...) ((void)0)\n#endif\n';

const bytesOf = (text: string) => new TextEncoder().encode(text);

/** The prelude has all that a program may include, so each header that it names is empty. */
function emptyHeaders(system: Files): Files {
  const standard = Object.keys(system).flatMap((path) => path.match(STANDARD_HEADER)?.[1] ?? []);
  return Object.fromEntries(
    [...standard, ...OTHER_HEADERS].map((name) => [
      `headers/${name}`,
      bytesOf(/assert|stdc\+\+/.test(name) ? WITHOUT_ASSERTIONS : ''),
    ]),
  );
}

/** `system` is the toolchain's own headers and libraries. */
export async function makeLibrary(llvm: WebAssembly.Module, system: Files): Promise<Files> {
  const files = { ...system };
  for (const [path, text] of Object.entries(LIBRARY_SOURCES))
    files[`chalk/${path}`] = bytesOf(text);

  async function compile(...flags: string[]): Promise<Uint8Array> {
    const folders = SYSTEM_FOLDERS.flatMap((folder) => ['-internal-isystem', `/${folder}`]);
    const command = [...CLANG, ...CODE_FLAGS, ...folders, ...flags, '-o', OUTPUT];
    const { hasSucceeded, messages, output } = await runTool(llvm, command, files);
    if (!hasSucceeded) throw new Error(messages);
    return output;
  }
  files['prelude.pch'] = await compile(
    ...['-x', 'c++-header', '/chalk/prelude.h', '-emit-pch', '-fpch-instantiate-templates'],
    ...['-fno-pch-timestamp', '-fmodules-embed-all-files'],
  );
  const objects: Files = {};
  const objectFlags = [...WITH_PRELUDE, '-O1', '-emit-obj'];
  for (const name of OWN_OBJECTS)
    objects[`${name}.o`] = await compile(...objectFlags, `/chalk/${name}.cpp`);
  const archives = Object.entries(system)
    .map(([path, content]) => [path.replace(/.*\//, ''), content] as const)
    .filter(([name]) => SYSTEM_ARCHIVES.includes(name));
  return {
    ...emptyHeaders(system),
    ...Object.fromEntries(archives),
    'prelude.pch': files['prelude.pch'],
    ...objects,
    'unchecked.txt': bytesOf(UNCHECKED),
  };
}
