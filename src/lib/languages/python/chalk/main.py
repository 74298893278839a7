"""
One request, in the phases that `runtime.ts` calls. That file restores all of Python's memory before
each request, so nothing has to be undone. Batches are the exception: `forget` tidies up
between their runs.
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

from . import games, judge, leetcode, roles, sixty_four_bits
from .advice import advice_on
from .cache import Caches
from .faults import Fault, compile_fault, fault_of, keep_deep_exceptions, overflow_fault
from .head import describe_log
from .lambdas import define_recursive_lambdas
from .log import Log
from .probes import probes_for
from .reader_call import ReaderCall
from .recursion import add_effect_sites, add_memos
from .sites import PROGRAM_FILE, SharedSite, Sites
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
        self.memo_names = str(request.get("memo", "")).split(",")
        self.role = str(request.get("role", ""))
        self.log = Log(int(str(request["mostRecords"])))
        self.log.is_full = self.kind == "plain"
        self.sites = Sites(self.source)
        self.head: dict[str, object] = {}
        self.depth = judge.Depth(is_traced=self.kind == "table")
        self.caches = Caches(self.log, self.depth.allow_for_cache)
        self._globals: dict[str, object] = {}
        self._code: CodeType | None = None
        self._call: ReaderCall | None = None
        self._depth_limit = judge.DEFAULT_DEPTH
        self._builtins: dict[str, object] = {}
        self._is_packing = False
        # Errors are kept, as freeing a deep traceback overflows the browser's stack.
        self._errors: list[BaseException] = []

    def prepare(self) -> None:
        try:
            with warnings.catch_warnings(action="ignore"):
                self._compile()
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self.head["compileError"] = compile_fault(error, self.source)

    def _compile(self) -> None:
        # The source is compiled as written first, so that any error is about the reader's own text.
        code = compile(self.source, PROGRAM_FILE, "exec")
        tree = ast.parse(self.source, PROGRAM_FILE)
        self._call = ReaderCall(self.call_text, tree) if self.call_text else None
        if self._call:
            self._call.drop_examples(tree.body)
        identifiers = identifiers_in(tree) | (self._call.identifiers if self._call else set())
        self.log.keys.has_custom_hashes = not identifiers.isdisjoint(("__hash__", "__eq__"))
        self.log.keys.has_custom_indices = "__index__" in identifiers
        sixty_four_bits.install(tree, identifiers)
        self.caches.install()
        if self._call or leetcode.is_solution(tree):
            builtins.__dict__.update(leetcode.names_for(identifiers))
            self._depth_limit = leetcode.RECURSION_LIMIT
        if self.kind == "table":
            define_recursive_lambdas(tree)
            add_effect_sites(tree, self.sites)
            rewriter = instrument(tree, self.sites)
            add_memos(tree, self.memo_names, self.caches.with_added_memo)
            code = compile(tree, PROGRAM_FILE, "exec")
            if self._call:
                self._call.instrument(rewriter)
        self.log.set_sites(self.sites.all)
        builtins.__dict__.update(probes_for(self.log))
        self._builtins = dict(vars(builtins))
        signal.signal(signal.SIGUSR1, self._pack)
        signal.signal(signal.SIGUSR2, self._stop)
        self._code = code

    def begin(self) -> None:
        """Sets the program up for one input."""
        builtins.__dict__.update(self._builtins)
        self._globals = judge.install(self.depth, self._keep_error)
        self.log.ignore(sys.argv)

    def forget(self) -> None:
        """Lets go of all that the program made of one input."""
        self._globals.clear()
        self.caches.forget()
        self.log.forget_plain_run()

    def execute(self) -> bool:
        """Returns whether the program ended well."""
        if not self._code:
            return False
        self._is_packing = False
        self.depth.start_at(self._depth_limit)
        try:
            self._run_program(self._code)
        except BaseException as error:
            self._keep_error(error)
        try:
            judge.finish_output()
        except Stopped as error:
            self._keep_error(error)
        self._is_packing = True
        return not self._errors

    def _run_program(self, code: CodeType) -> None:
        if self.kind == "game":
            start_text = judge.take_input()
            # What a program does when run by itself is not part of its game.
            self._globals["__name__"] = "game"
            judge.run_until_exit(code, self._globals)
            self.head["game"] = games.solve(self._globals, self.source, start_text)
        elif self.role == "generator":
            roles.generate(code, self._globals)
        elif self.role == "checker":
            roles.check(code, self._globals)
        elif self._call:
            # The program's own examples are not what was asked for, and may have had no input.
            with judge.output_dropped(), contextlib.suppress(EOFError):
                judge.run_until_exit(code, self._globals)
            self.caches.clear()
            self.log.add_bare_record(SharedSite.START, 0, 0)
            self._call.run(self._globals)
        else:
            judge.run_until_exit(code, self._globals)

    def _keep_error(self, error: BaseException) -> None:
        self._errors.append(error)

    def _pack(self, *_: object) -> None:
        """The host raises a signal many times a second, so no loop needs a check of its own."""
        if self._is_packing:
            return
        # The signal may come when the program has no room left for another call.
        depth = judge.get_real_recursion_limit()
        judge.set_real_recursion_limit(depth + judge.TRACER_DEPTH)
        self._is_packing = True
        try:
            self.log.flush()
        finally:
            self._is_packing = False
            with contextlib.suppress(RecursionError):
                judge.set_real_recursion_limit(depth)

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
        if isinstance(error, (MemoryError, RecursionError)):
            fault["lacks"] = "memory" if isinstance(error, MemoryError) else "stack"
        return fault

    def report(self) -> None:
        """Describing a value may run the program's code, whose output no longer counts."""
        self._is_packing = True
        judge.set_real_recursion_limit(judge.NO_LIMIT)
        self.head |= describe_log(self.log, self.sites)
        if self._errors:
            self.head.setdefault("fault", self._fault_of(self._errors[0]))
        with open(HEAD_FILE, "w") as file:
            file.write(json.dumps(self.head))


runs: list[Run] = []
# For each column of the log, this holds its address and its size in bytes. `columnsAt` in
# `runtime.ts` reads them in the same order.
column_directory = array("I")
real_builtins = dict(vars(builtins))


def start() -> None:
    """Sets up what all runs share. Python's memory is copied after this."""
    judge.start()
    keep_deep_exceptions()
    gc.collect()
    gc.freeze()


def prepare() -> None:
    with open(REQUEST_FILE, encoding="utf-8") as file:
        runs[:] = [Run(json.load(file))]
    runs[0].prepare()


def begin() -> None:
    runs[0].begin()


def execute() -> bool:
    return runs[0].execute()


def note_overflow() -> None:
    runs[0].note_overflow()


def report() -> int:
    """Writes the head of the log, and returns the address of `column_directory`."""
    gc.disable()
    builtins.__dict__.update(real_builtins)
    runs[0].report()
    columns = runs[0].log.columns
    record_count = runs[0].log.record_count
    del column_directory[:]
    slices = [(column, 0, record_count) for column in columns.all]
    for column in (columns.keys, columns.kinds, columns.values):
        slices.append((column, record_count, len(column) - record_count))
    for column, first, count in slices:
        address = column.buffer_info()[0]
        column_directory.extend((address + first * column.itemsize, count * column.itemsize))
    return column_directory.buffer_info()[0]


def forget() -> None:
    """A file that the program left open must close now, as the next run's may get its number."""
    runs[0].forget()
    builtins.__dict__.clear()
    builtins.__dict__.update(real_builtins)
    judge.forget()
    gc.collect()
    # What is left belongs to modules. Frozen, it costs the next collection nothing.
    gc.freeze()
    gc.enable()
