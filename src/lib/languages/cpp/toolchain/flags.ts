/** How Clang is called. The prelude and every program must be compiled with the same flags. */

/** The reader's program is compiled under this name, and its Call under the other. */
export const PROGRAM_FILE = 'main.cpp';
export const CALL_FILE = 'call.cpp';

export const CLANG = [
  'clang++',
  '-cc1',
  '-triple',
  'wasm32-unknown-wasip1',
  '-std=gnu++23',
  '-fgnuc-version=12.2.0',
  '-DONLINE_JUDGE',
  '-disable-free',
  '-w',
  '-fno-caret-diagnostics',
  '-fno-spell-checking',
  '-ferror-limit',
  '10',
];

export const CODE_FLAGS = [
  '-mconstructor-aliases',
  '-fvisibility=hidden',
  '-disable-llvm-verifier',
  '-discard-value-names',
  // g++ accepts these, and does the same.
  '-Wno-c++11-narrowing',
  '-Wno-register',
  '-Wno-non-pod-varargs',
  '-Wno-parentheses',
  '-Wno-reserved-user-defined-literal',
  '-fno-strict-return',
  '-ffp-contract=off',
  '-fno-strict-float-cast-overflow',
];

/** A number that does not fit is reported and wraps round. The others can end the run. */
const CHECKS = 'signed-integer-overflow,integer-divide-by-zero,null,float-cast-overflow';
export const CHECK_FLAGS = [
  `-fsanitize=${CHECKS}`,
  `-fsanitize-recover=${CHECKS}`,
  '-fsanitize-ignorelist=unchecked.txt',
];

/**
 * The file that says where nothing is checked. The library's own pointers are never null, and a
 * decimal that it is given for an integer, as by `fill`, is as good as always a constant.
 */
export const UNCHECKED = '[{null,float-cast-overflow}]\nsrc:*.h\nsrc:*/v1/*\n';

export const WITH_PRELUDE = ['-include-pch', 'prelude.pch', '-fno-validate-pch'];
