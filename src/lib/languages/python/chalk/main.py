"""
One run, in the phases that `runtime.ts` calls. It restores all of Python's memory before each run,
so nothing here is ever undone or freed.
"""

import ast
import builtins
import contextlib
import gc
import json
import signal
import sys
import warnings
from array import array
from types import CodeType

from . import games, judge, leetcode, wide
from .advice import advice_on
from .cache import Caches
from .call import Call
from .faults import Fault, compile_fault, fault_of, keep_deep_exceptions, overflow_fault
from .head import describe_log
from .log import Log
from .probes import probes_for
from .sites import FILE, Fixed, Sites
from .statements import instrument
from .syntax import identifiers_in

REQUEST_FILE = "/tracer/request.json"
HEAD_FILE = "/tracer/head.json"


class Stopped(BaseException):
    """A limit was reached. `except Exception` does not catch it."""


class Run:
    def __init__(self, request: dict[str, object]) -> None:
        self.kind = str(request["kind"])
        self.source = str(request["source"])
        self.call_text = str(request.get("call", ""))
        self.log = Log(int(str(request["mostRecords"])))
        self.sites = Sites(self.source)
        self.head: dict[str, object] = {}
        self.depth = judge.Depth(is_traced=self.kind == "table")
        self.caches = Caches(self.log, self.depth.allow_for_cache)
        self._names: dict[str, object] = {}
        self._code: CodeType | None = None
        self._call: Call | None = None
        self._is_packing = False
        # They are kept, as freeing a deep traceback overflows the browser's stack.
        self._errors: list[BaseException] = []

    def prepare(self) -> None:
        try:
            with warnings.catch_warnings(action="ignore"):
                self._compile()
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self.head["compileError"] = compile_fault(error, self.source)

    def _compile(self) -> None:
        # As written first, so that any refusal is of the reader's own text.
        code = compile(self.source, FILE, "exec")
        tree = ast.parse(self.source, FILE)
        self._call = Call(self.call_text, tree) if self.call_text else None
        if self._call:
            self._call.drop_examples(tree.body)
        identifiers = identifiers_in(tree) | (self._call.identifiers if self._call else set())
        self.log.keys.has_own_hashes = not identifiers.isdisjoint(("__hash__", "__eq__"))
        wide.install(tree, identifiers)
        self.caches.install()
        if self._call or leetcode.is_solution(tree):
            builtins.__dict__.update(leetcode.names_for(identifiers))
            self.depth.set(leetcode.RECURSION_LIMIT)
        if self.kind == "table":
            rewriter = instrument(tree, self.sites)
            code = compile(tree, FILE, "exec")
            if self._call:
                self._call.instrument(rewriter)
        self.log.expect(self.sites.all)
        builtins.__dict__.update(probes_for(self.log))
        self._names = judge.install(self.depth, self._note_error)
        self.log.ignore(sys.argv)
        self._code = code

    def execute(self) -> None:
        if not self._code:
            return
        signal.signal(signal.SIGUSR1, self._pack)
        signal.signal(signal.SIGUSR2, self._stop)
        self.depth.apply()
        try:
            self._run_program(self._code)
        except BaseException as error:
            self._note_error(error)
        try:
            judge.finish_output()
        except Stopped as error:
            self._note_error(error)
        self._is_packing = True

    def _run_program(self, code: CodeType) -> None:
        if self.kind == "game":
            start = judge.take_input()
            # What a program does when run by itself is not part of its game.
            self._names["__name__"] = "game"
            judge.run_until_exit(code, self._names)
            self.head["game"] = games.solve(self._names, self.source, start)
        elif self._call:
            # The program's own examples are not what was asked for, and may have had no input.
            with judge.output_dropped(), contextlib.suppress(EOFError):
                judge.run_until_exit(code, self._names)
            self.caches.clear()
            self.log.note(Fixed.START, 0, 0, 0)
            self._call.run(self._names)
        else:
            judge.run_until_exit(code, self._names)

    def _note_error(self, error: BaseException) -> None:
        self._errors.append(error)

    def _pack(self, *_: object) -> None:
        """The host raises a signal many times a second, so no loop needs a check of its own."""
        if self._is_packing:
            return
        # It may come when the program has no room left for another call.
        depth = judge.get_real_depth()
        judge.set_real_depth(depth + judge.OUR_DEPTH)
        self._is_packing = True
        try:
            self.log.flush()
        finally:
            self._is_packing = False
            with contextlib.suppress(RecursionError):
                judge.set_real_depth(depth)

    def _stop(self, *_: object) -> None:
        if not self._is_packing:
            self.log.drop_unfinished()
            raise Stopped

    def note_overflow(self) -> None:
        self._is_packing = True
        self.head["fault"] = overflow_fault(sys._getframe())

    def _fault_of(self, error: BaseException) -> Fault:
        fault = fault_of(error)
        line = "".join(self.source.split("\n")[fault["line"] - 1 : fault["line"]])
        fault["advice"] = advice_on(error, fault["message"], line)
        fault["isMissingCell"] = self.log.is_from_last_missing(error)
        return fault

    def report(self) -> None:
        """Describing a value may run the program's code, whose output no longer counts."""
        self._is_packing = True
        judge.set_real_depth(judge.NO_LIMIT)
        self.head |= describe_log(self.log, self.sites)
        if self._errors:
            self.head.setdefault("fault", self._fault_of(self._errors[0]))
        with open(HEAD_FILE, "w") as file:
            file.write(json.dumps(self.head))


runs: list[Run] = []
# The address and the size in bytes of each column of the log.
column_places = array("I")
real_builtins = dict(vars(builtins))


def start() -> None:
    """What all runs share. Python's memory is copied after this."""
    judge.start()
    keep_deep_exceptions()
    gc.collect()
    gc.freeze()


def prepare() -> None:
    with open(REQUEST_FILE, encoding="utf-8") as file:
        runs.append(Run(json.load(file)))
    runs[0].prepare()


def execute() -> None:
    runs[0].execute()


def note_overflow() -> None:
    runs[0].note_overflow()


def report() -> int:
    """Writes the head of the log, and gives the address of `column_places`."""
    gc.disable()
    builtins.__dict__.update(real_builtins)
    runs[0].report()
    columns = runs[0].log.columns
    record_count = runs[0].log.record_count
    parts = [(column, 0, record_count) for column in columns.all]
    for column in (columns.keys, columns.kinds, columns.values):
        parts.append((column, record_count, len(column) - record_count))
    for column, first, count in parts:
        address = column.buffer_info()[0]
        column_places.extend((address + first * column.itemsize, count * column.itemsize))
    return column_places.buffer_info()[0]
