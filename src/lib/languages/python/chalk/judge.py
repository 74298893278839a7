"""The surroundings that a judge gives a program."""

import atexit
import builtins
import contextlib
import gc
import importlib
import io
import os
import random
import sys
import threading
from collections.abc import Callable, Generator
from types import CodeType, ModuleType

from .sites import PROGRAM_FILE

DEFAULT_DEPTH = 1000
MOST_TRACED_DEPTH = 200_000
# Untraced, a program must reach the bottom of a million nested brackets.
MOST_DEPTH = 1_000_000
NO_LIMIT = 10 * MOST_DEPTH
# Room for the tracer's own calls: those around the program, and the probes inside it.
TRACER_DEPTH = 12
# These modules are in the snapshot, so that no run waits for them or for the library's file.
PRELOADED_MODULES = (
    "bisect",
    "collections",
    "copy",
    "heapq",
    "itertools",
    "math",
    "queue",
    "string",
)
# Python imports these only when the tracer first writes out a tree, or measures a text.
LAZY_MODULES = ("_ast_unparse", "encodings.utf_16_le")
BROWSER_MODULES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")
STREAM_NAMES = ("stdin", "stdout", "stderr")
# `random` always starts from this, so that a link shows the same run each time.
SEED = 1

get_real_recursion_limit = sys.getrecursionlimit
set_real_recursion_limit = sys.setrecursionlimit


class Depth:
    """How deep the program may recurse, in its own calls."""

    def __init__(self, is_traced: bool) -> None:
        self._ceiling = MOST_TRACED_DEPTH if is_traced else MOST_DEPTH
        self._limit = DEFAULT_DEPTH
        self._frames_per_call = 1

    def get(self) -> int:
        return self._limit

    def set(self, limit: int) -> None:
        self._limit = limit
        self.apply()

    def start_at(self, limit: int) -> None:
        self._frames_per_call = 1
        self.set(limit)

    def apply(self) -> None:
        set_real_recursion_limit(
            min(self._limit, self._ceiling) * self._frames_per_call + TRACER_DEPTH
        )

    def allow_for_cache(self) -> None:
        self._frames_per_call = 2
        self.apply()


class ImmediateExit(SystemExit):
    """Raised by `os._exit`, which ends the program even from a thread."""


def do_nothing(*_: object, **__: object) -> int:
    return 0


def leave(status: object = None) -> None:
    raise SystemExit(status)


def leave_at_once(status: int) -> None:
    raise ImmediateExit(status)


def start() -> None:
    """Takes away what only a browser's Python has."""
    for name in (*PRELOADED_MODULES, *LAZY_MODULES):
        importlib.import_module(name)
    sys.modules.update(dict.fromkeys(BROWSER_MODULES, None))  # pyright: ignore
    os.environ.clear()
    sys.executable = "python3"
    random.seed(SEED)


def forget() -> None:
    """Undoes what a program does to its surroundings, so that another can run."""
    for name in STREAM_NAMES:
        sys.__dict__.update({name: None, f"__{name}__": None})
    sys.set_int_max_str_digits(sys.int_info.default_max_str_digits)
    if "decimal" in sys.modules:
        decimal = sys.modules["decimal"]
        decimal.setcontext(decimal.Context())
    random.seed(SEED)


def open_streams() -> None:
    for number, name in enumerate(STREAM_NAMES):
        mode = "r" if name == "stdin" else "w"
        raw = io.FileIO(number, mode, closefd=False)
        raw.name = f"<{name}>"
        buffered = io.BufferedReader(raw) if mode == "r" else io.BufferedWriter(raw)
        is_error = name == "stderr"
        errors = "backslashreplace" if is_error else "strict"
        stream = io.TextIOWrapper(buffered, "utf-8", errors, line_buffering=is_error)
        stream.mode = mode  # pyright: ignore[reportAttributeAccessIssue]
        sys.__dict__.update({name: stream, f"__{name}__": stream})


def replace_threads(on_error: Callable[[BaseException], None]) -> None:
    """A browser's Python has no threads. Programs start one only to get a deeper stack."""

    def run_at_once(thread: threading.Thread) -> None:
        try:
            thread.run()
        except ImmediateExit:
            raise
        except SystemExit:
            pass
        except Exception as error:
            on_error(error)

    threading.__dict__.update(stack_size=do_nothing)
    for name, stand_in in (("start", run_at_once), ("join", do_nothing)):
        setattr(threading.Thread, name, stand_in)


def resource_module() -> ModuleType:
    resource = ModuleType("resource")
    resource.__dict__.update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    resource.__dict__.update(setrlimit=do_nothing, getrlimit=lambda _: (-1, -1))
    return resource


def install(depth: Depth, on_error: Callable[[BaseException], None]) -> dict[str, object]:
    """Returns the program's globals. `on_error` is told of an exception that ends a thread."""
    main = ModuleType("__main__")
    main.__dict__.update(__file__=PROGRAM_FILE, __builtins__=builtins)
    sys.modules.update(__main__=main, resource=resource_module())
    sys.__dict__.update(
        argv=[PROGRAM_FILE], setrecursionlimit=depth.set, getrecursionlimit=depth.get
    )
    builtins.__dict__.update(exit=leave, quit=leave)
    os.__dict__.update(_exit=leave_at_once)
    replace_threads(on_error)
    open_streams()
    return vars(main)


def take_input() -> str:
    return sys.stdin.read()


def run_until_exit(code: CodeType, program_globals: dict[str, object]) -> None:
    """An exit with any status but 0 is a failure, as on a judge."""
    try:
        exec(code, program_globals)
    except SystemExit as exit_error:
        if isinstance(exit_error, ImmediateExit):
            drop_further_output()
        if exit_error.code not in (None, 0):
            raise


def drop_further_output() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


@contextlib.contextmanager
def output_dropped() -> Generator[None]:
    real_output = os.dup(1)
    drop_further_output()
    try:
        yield
    finally:
        flush(sys.stdout)
        os.dup2(real_output, 1)


def flush(stream: object) -> None:
    with contextlib.suppress(Exception):
        stream.flush()  # pyright: ignore[reportAttributeAccessIssue]


def finish_output() -> None:
    """Does what Python does as it exits. Fast-output templates rely on that."""
    set_real_recursion_limit(NO_LIMIT)
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr, sys.__stderr__):
        flush(stream)
    # Python would close the files that the program has left open, the outer ones first.
    objects = gc.get_objects()
    for kind in (io.TextIOWrapper, io.BufferedWriter):
        for file in filter(kind.__instancecheck__, objects):
            flush(file)
