"""One run: the order from `runtime.ts` in, and the reply that `reply.ts` reads out."""

import ast
import builtins
import contextlib
import contextvars
import gc
import json
import signal
import traceback
import warnings
from collections.abc import Callable
from types import CodeType, FrameType
from typing import NamedTuple

from . import games
from .cache import replace_caches
from .describe import number_of, parts_of, text_of
from .judge import (
    MOST_DEPTH,
    MOST_TRACED_DEPTH,
    OUR_DEPTH,
    Depth,
    finish_output,
    get_real_depth,
    prelude,
    set_real_depth,
    surroundings,
)
from .log import Log
from .probes import probes_for
from .sites import FILE, Site, Sites
from .statements import instrument

LONGEST_MESSAGE = 400


class Host(NamedTuple):
    onstart: Callable[[], object]
    must_stop: Callable[[], bool]
    onend: Callable[[], object]


class Stopped(BaseException):
    """A limit was reached. `except Exception` does not catch it."""


def fault_of(error: BaseException) -> dict[str, object]:
    """In Python's words, with the last line of the reader's that it passed through."""
    if isinstance(error, SyntaxError) and error.filename == FILE:
        line, words = error.lineno, f"{type(error).__name__}: {error.msg}"
    else:
        lines = [at for frame, at in traceback.walk_tb(error.__traceback__) if is_own(frame)]
        line = lines[-1] if lines else 0
        told = traceback.TracebackException.from_exception(error, limit=0).format_exception_only()
        words = str(error) if isinstance(error, games.Refused) else next(iter(told)).strip()
    return {"type": type(error).__name__, "message": words[:LONGEST_MESSAGE], "line": line or 0}


def is_own(frame: FrameType) -> bool:
    return frame.f_code.co_filename == FILE


class Run:
    def __init__(self, order: str, host: Host) -> None:
        fields = json.loads(order)
        self.kind: str = fields["kind"]
        self.source: str = fields["source"]
        self.input: str = fields["input"]
        self.log, self.sites = Log(fields["mostEvents"]), Sites(self.source)
        self.head: dict[str, object] = {}
        self._host, self._is_pausing = host, False

    def _pause(self, *_: object) -> None:
        """The host raises a signal many times a second, so no loop needs a check of its own."""
        if self._is_pausing:
            return
        # It may come when the program has no room left for another call.
        depth = get_real_depth()
        set_real_depth(depth + OUR_DEPTH)
        self._is_pausing = True
        try:
            self.log.flush()
        finally:
            self._is_pausing = False
            with contextlib.suppress(RecursionError):
                set_real_depth(depth)
        if self._host.must_stop():
            self.log.drop_unfinished()
            raise Stopped

    def _compile(self) -> tuple[CodeType, bool]:
        """The code to run, and whether it is written for LeetCode."""
        with warnings.catch_warnings(action="ignore"):
            # As written first, so that any refusal is of the reader's own text.
            code = compile(self.source, FILE, "exec")
            tree = ast.parse(self.source, FILE)
            is_class = any(
                isinstance(one, ast.ClassDef) and one.name == "Solution" for one in tree.body
            )
            if self.kind == "table":
                code = compile(instrument(tree, self.sites), FILE, "exec")
        return code, is_class

    def execute(self) -> None:
        try:
            code, is_class = self._compile()
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self.head["refusal"] = fault_of(error)
            return
        self.log.expect(len(self.sites.all))
        depth = Depth(MOST_DEPTH if self.kind == "plain" else MOST_TRACED_DEPTH)
        with surroundings(self.input if self.kind != "game" else "", depth) as names:
            replace_caches(self.log, depth.allow_for_cache)
            builtins.__dict__.update(probes_for(self.log) | (prelude() if is_class else {}))
            signal.signal(signal.SIGINT, self._pause)
            self._host.onstart()
            try:
                try:
                    self._start(code, names)
                finally:
                    set_real_depth(3 * MOST_DEPTH)
                    finish_output()
            except BaseException as error:
                self._is_pausing = True
                self.head["fault"] = fault_of(error)
            self._is_pausing = True
            self._close()

    def _start(self, code: CodeType, names: dict[str, object]) -> None:
        if self.kind == "game":
            # What a program does when run by itself is not part of its game.
            names["__name__"] = "game"
        try:
            exec(code, names)
        except SystemExit as leaving:
            if leaving.code not in (None, 0):
                raise
        if self.kind == "game":
            self.head["game"] = games.solve(names, self.input)

    def _close(self) -> None:
        # Describing an object may run the program's code, whose output then no longer counts.
        self._host.onend()
        columns, usual = self.log.columns, vars(Site(""))
        self.head |= {
            "events": self.log.close(),
            "isCut": self.log.is_full,
            "sites": [
                {key: value for key, value in vars(site).items() if value != usual[key]}
                for site in self.sites.all
            ],
        }
        self.head |= {
            "texts": list(map(text_of, columns.objects)),
            "numbers": list(map(number_of, columns.objects)),
            "addresses": [
                id(one) if isinstance(one, (list, dict)) else 0 for one in columns.objects
            ],
            "keys": list(map(parts_of, columns.key_objects)),
        }


def run(order: str, *callbacks: Callable[[], bool]) -> list[object]:
    """Gives the reply's head as JSON, then its columns."""
    gc.collect()
    one = Run(order, Host(*callbacks))
    # In a context of its own, as `decimal` keeps its precision there.
    contextvars.Context().run(one.execute)
    columns = one.log.columns
    arrays = (columns.sites, columns.boxes, columns.keys, columns.kinds, columns.values)
    return [json.dumps(one.head), *map(memoryview, arrays)]
