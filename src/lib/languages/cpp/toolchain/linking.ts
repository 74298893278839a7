/** What every program is linked with. */

/**
 * Judges let the stack grow this large, and some programs keep their whole table on it. It comes
 * first in the memory, and grows downwards.
 */
export const STACK_BYTES = 2 ** 28;

/** The files of `library/` that are compiled once, without their `.cpp`. */
export const OWN_OBJECTS = [
  'runtime',
  'long-double',
  'gnu/glibc',
  'gnu/hashing',
  'gnu/maths',
  'gnu/reading',
];

/** The toolchain's own files, in the order in which the linker takes them. */
export const SYSTEM_ARCHIVES = [
  'crt1-command.o',
  'libc++.a',
  'libc++abi.a',
  'libc-printscan-long-double.a',
  'libc.a',
  'libwasi-emulated-process-clocks.a',
  'libclang_rt.builtins.a',
];

const ALLOCATING = ['malloc', 'calloc', 'free', 'sbrk'];
const ROUNDED = ['sqrtl', 'cbrtl', 'sinl', 'cosl', 'tanl', 'asinl', 'acosl', 'atanl'];
const CLASSES = [
  'cntrl',
  'punct',
  'alnum',
  'upper',
  'lower',
  'alpha',
  'xdigit',
  'space',
  'print',
  'graph',
];
/** The operator `>>` of a stream, for a `float`, a `double` and a `long double`. */
const READING = ['f', 'd', 'e'].map(
  (type) => `_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER${type}`,
);

/** A call of one of these goes to `__wrap_` and its name, in `OWN_OBJECTS`. */
export const WRAPPED_FUNCTIONS = [
  ...ALLOCATING,
  ...ROUNDED,
  ...CLASSES.map((name) => `is${name}`),
  ...READING,
];
