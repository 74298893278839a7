/**
 * Shuts Python off from JavaScript once it has started. Resetting Python's memory cannot undo what
 * a program does to JavaScript, so a program must not be able to do anything there.
 */
type WasmImport = (...args: unknown[]) => unknown;

/** Emscripten's own numbers for these errors. */
const NO_PERMISSION = -2;
const NOT_SUPPORTED = -52;

/** Calls that an ordinary program may make, and what each then gives without doing anything. */
const STUB_RESULTS: Record<string, number | undefined> = {
  _emscripten_system: NOT_SUPPORTED,
  __syscall_socket: NO_PERMISSION,
  _emscripten_lookup_name: 0,
  getaddrinfo: NO_PERMISSION,
  _setitimer_js: 0,
  _dlopen_js: 0,
};

/** These calls stay open: files in memory, clocks, random bytes, more memory, and C calling C. */
const ALLOWED =
  /^(__syscall_|fd_|clock_|environ_|random_get$|_(tzset|mktime|timegm|localtime|gmtime|mmap|munmap|msync)_js$|emscripten_(date_now|get_now|get_heap_max|resize_heap)$|_Py_CheckEmscriptenSignals_Helper$|_PyEM_TrampolineCall_JS$|_try_fcntl64$|_maybe_poll_async$)/;

/** After `close`, any other call out of Python throws, and that ends the run. */
export function closableImports() {
  let isClosed = false;

  function guarded(name: string, original: WasmImport): WasmImport {
    const closable: WasmImport = (...args) => {
      if (!isClosed) return original(...args);
      if (name in STUB_RESULTS) return STUB_RESULTS[name];
      throw new Error(`Python may not call ${name}.`);
    };
    // Emscripten keeps a function's signature in its properties.
    return Object.assign(closable, original);
  }

  function guard(imports: Record<string, unknown>): void {
    for (const [name, original] of Object.entries(imports)) {
      const isOpen = ALLOWED.test(name) && !(name in STUB_RESULTS);
      if (typeof original === 'function' && !isOpen)
        imports[name] = guarded(name, original as WasmImport);
    }
  }

  function close(): void {
    isClosed = true;
  }

  return { guard, close };
}
