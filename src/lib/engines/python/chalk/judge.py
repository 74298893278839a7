"""The surroundings that a judge gives a program. All of it is undone for the next run."""

import atexit
import builtins
import contextlib
import importlib
import io
import os
import random
import sys
import threading
from collections.abc import Generator
from types import ModuleType

from .sites import FILE

INPUT = "/tmp/input"
USUAL_DEPTH = 1000
# Untraced, it must reach the bottom of a million nested brackets.
MOST_TRACED_DEPTH, MOST_DEPTH = 200_000, 1_000_000
# For the calls that are ours: those around the program, and the probes inside it.
OUR_DEPTH = 12
# What LeetCode lets a program use without importing it.
PRELUDE = ("typing", "string", "collections", "itertools", "functools", "heapq", "bisect", "math")

get_real_depth, set_real_depth = sys.getrecursionlimit, sys.setrecursionlimit
real_streams = [os.dup(number) for number in range(3)]


class Depth:
    """How deep the program may recurse, in its own calls."""

    def __init__(self, most: int) -> None:
        self._most, self._limit, self._frames_a_call = most, USUAL_DEPTH, 1

    def get(self) -> int:
        return self._limit

    def set(self, limit: int) -> None:
        self._limit = limit
        set_real_depth(min(limit, self._most) * self._frames_a_call + OUR_DEPTH)

    def allow_for_cache(self) -> None:
        self._frames_a_call = 2
        self.set(self._limit)


def nothing(*_: object) -> int:
    return 0


def leave(status: object = None) -> None:
    raise SystemExit(status)


def run_at_once(thread: threading.Thread) -> None:
    """A browser's Python has no threads. Programs start one only to get a deeper stack."""
    thread.run()


def prelude() -> dict[str, object]:
    names: dict[str, object] = {"sys": sys}
    for name in PRELUDE:
        module = importlib.import_module(name)
        offered = {key: value for key, value in vars(module).items() if not key.startswith("_")}
        names |= offered | {name: module}
    return {key: value for key, value in names.items() if key not in vars(builtins)}


def open_streams(text: str) -> None:
    """Real files, for `open(0)` and `os.read`."""
    with open(INPUT, "w", encoding="utf-8", errors="replace") as file:
        file.write(text)
    for number, real in enumerate(real_streams):
        os.dup2(real, number)
    with open(INPUT, "rb") as file:
        os.dup2(file.fileno(), 0)
    streams = {
        "stdin": io.TextIOWrapper(io.BufferedReader(io.FileIO(0, "r", False)), "utf-8"),
        "stdout": io.TextIOWrapper(io.BufferedWriter(io.FileIO(1, "w", False)), "utf-8"),
        "stderr": io.TextIOWrapper(io.BufferedWriter(io.FileIO(2, "w", False)), "utf-8"),
    }
    sys.__dict__.update(streams | {f"__{name}__": stream for name, stream in streams.items()})


@contextlib.contextmanager
def surroundings(text: str, depth: Depth) -> Generator[dict[str, object]]:
    """Gives the program's globals."""
    modules = dict(sys.modules)
    before = [
        (vars(module), dict(vars(module)))
        for module in modules.values()
        if type(module) is ModuleType
    ]
    built_in = set(vars(builtins))
    digits, start, join = (
        sys.get_int_max_str_digits(),
        threading.Thread.start,
        threading.Thread.join,
    )
    main, resource = ModuleType("__main__"), ModuleType("resource")
    main.__dict__.update(__file__=FILE)
    resource.__dict__.update(setrlimit=nothing, RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    sys.modules.update(__main__=main, resource=resource)
    sys.__dict__.update(argv=[FILE], setrecursionlimit=depth.set, getrecursionlimit=depth.get)
    builtins.__dict__.update(exit=leave, quit=leave)
    os.__dict__.update(_exit=leave)
    threading.__dict__.update(stack_size=nothing)
    for name, stand_in in (("start", run_at_once), ("join", nothing)):
        setattr(threading.Thread, name, stand_in)
    # So that a link shows the same run each time.
    random.seed(1)
    open_streams(text)
    depth.set(USUAL_DEPTH)
    try:
        yield vars(main)
    finally:
        set_real_depth(MOST_DEPTH)
        for names, values in before:
            names.update(values)
        for name in vars(builtins).keys() - built_in:
            del builtins.__dict__[name]
        sys.modules.update(modules)
        sys.set_int_max_str_digits(digits)
        for name, real in (("start", start), ("join", join)):
            setattr(threading.Thread, name, real)


def finish_output() -> None:
    """What Python does as it exits. Fast-output templates rely on it."""
    for name in ("_run_exitfuncs", "_clear"):
        getattr(atexit, name)()
    for stream in (sys.stdout, sys.__stdout__):
        with contextlib.suppress(Exception):
            if stream:
                stream.flush()
