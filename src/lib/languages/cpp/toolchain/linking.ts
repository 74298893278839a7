/** What every program is linked with. */

/** The files of `library/` that are compiled once, without their `.cpp`. */
export const OWN_OBJECTS = ['runtime', 'long-double', 'gnu/glibc', 'gnu/hashing', 'gnu/reading'];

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

/** A call of one of these goes to `__wrap_` and its name, in `OWN_OBJECTS`. */
export const WRAPPED_FUNCTIONS = [
  ...['malloc', 'calloc', 'free', 'sbrk'],
  ...['sqrtl', 'cbrtl', 'sinl', 'cosl', 'tanl', 'asinl', 'acosl', 'atanl'],
  ...['iscntrl', 'ispunct', 'isalnum', 'isupper', 'islower'],
  ...['isalpha', 'isxdigit', 'isspace', 'isprint', 'isgraph'],
  // The operator `>>` of a stream, for a `float`, a `double` and a `long double`.
  ...['f', 'd', 'e'].map((type) => `_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER${type}`),
];
