"""Logs what a method, a library function, a slice or `del` does to a container."""

import operator
from array import array
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Generator, Iterable
from contextlib import contextmanager
from types import BuiltinMethodType, GeneratorType, MethodType
from typing import cast

from .containers import (
    CHANGEABLE,
    base_of,
    contents_of,
    has_type,
    is_plain_slice,
    key_in_set,
    kind_of,
    length_of,
)
from .log import ABSENT, Log
from .names import CHANGING_FUNCTIONS
from .sites import PROGRAM_FILE, SharedSite

type Function = Callable[..., object]

CHANGEABLE_TYPES = frozenset((*CHANGEABLE, Counter, OrderedDict, defaultdict))
# Comparing a container with its earlier self costs its length. Past these totals, the log only
# says that its contents are no longer known.
MOST_COMPARED_PER_CONTAINER = 50_000
MOST_COMPARED = 1_000_000
# The key of a `change` record is the first position that it filled, or else one of these.
NO_POSITION = -1
ONLY_MOVED = -2


def is_same_value(before: object, after: object) -> bool:
    return before is after or (type(before) is int and type(after) is int and before == after)


def cells_of(container: object) -> dict[int, tuple[object, object]]:
    """A container's keys and values. A dict's are listed by key address, which calls no hash."""
    keys, values = contents_of(container)
    is_dict = kind_of(container) == "dict"
    pairs = zip(keys, values, strict=False)
    return {id(key) if is_dict else cast(int, key): (key, value) for key, value in pairs}


class ChangeProbes:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._cells_compared = Counter[int]()
        self._total_compared = 0

    def _record_cells(self, container: object, positions: Iterable[int]) -> None:
        item_at = base_of(container).__getitem__
        for position in positions:
            self._log.add_record(
                SharedSite.SET,
                container,
                position,
                item_at(cast(list[object], container), position),
            )

    @contextmanager
    def _logging_differences(self, container: object) -> Generator[None]:
        cost = length_of(container) + 1
        is_within_budget = self._cells_compared[id(container)] < MOST_COMPARED_PER_CONTAINER
        if not is_within_budget or self._total_compared + cost > MOST_COMPARED:
            self._cells_compared[id(container)] = MOST_COMPARED_PER_CONTAINER
            self._log.add_record(SharedSite.FORGET, container, 0, 0)
            yield
            return
        self._cells_compared[id(container)] += cost
        self._total_compared += cost
        before = cells_of(container)
        # A change that fails writes no record of its own, so its cells cannot wait for one.
        site = SharedSite.QUIET_SET
        try:
            yield
            site = SharedSite.SET
        finally:
            after = cells_of(container)
            for cell_id in reversed(before):
                if cell_id not in after:
                    self._log.add_record(site, container, before[cell_id][0], ABSENT)
            for cell_id, (key, value) in after.items():
                if cell_id not in before or not is_same_value(before[cell_id][1], value):
                    self._log.add_record(site, container, key, value)

    def _apply_change(
        self, site: int, container: object, name: str, operation: Function, *arguments: object
    ) -> object:
        """Calls `operation`, and logs what it changed. The usual changes need no comparing."""
        log = self._log
        if log.is_full:
            return operation(*arguments)
        log.save_initial_cells(container)
        kind = kind_of(container)
        length = length_of(container)
        capacity = cast(deque[object], container).maxlen if type(container) is deque else None
        may_overflow = capacity is not None and (name != "append" or length == capacity)
        is_plain = (
            type(container) in CHANGEABLE_TYPES or has_type(container, array)
        ) and not may_overflow
        change_key = NO_POSITION
        if is_plain and kind == "list" and name in ("append", "extend", "iadd"):
            result = operation(*arguments)
            change_key = length
            self._record_cells(container, range(length, length_of(container)))
        elif is_plain and kind == "list" and name == "pop" and not arguments:
            result = operation()
            log.add_record(SharedSite.SET, container, length - 1, ABSENT)
        elif is_plain and kind == "set" and name == "add":
            result = operation(*arguments)
            if length_of(container) > length:
                log.add_record(SharedSite.SET, container, key_in_set(arguments[0]), arguments[0])
        elif is_plain and kind == "dict" and name in ("pop", "setdefault", "delete"):
            result = operation(*arguments)
            if length_of(container) != length:
                log.add_record(
                    SharedSite.SET,
                    container,
                    arguments[0],
                    result if name == "setdefault" else ABSENT,
                )
        else:
            with self._logging_differences(container):
                result = operation(*arguments)
            if kind == "list" and name != "splice" and length > 0:
                change_key = ONLY_MOVED
        log.add_record(site, container, change_key, 0)
        return result

    def wrap_changing_call(self, site: int, callee: Function) -> Function:
        """The program's own functions are left as they are, since they log their own changes."""
        name = getattr(callee, "__name__", "") if self._is_library(callee) else ""
        owner = getattr(callee, "__self__", None) if name else None
        if not has_type(owner, CHANGEABLE) and name not in CHANGING_FUNCTIONS:
            return callee

        def change(*arguments: object, **keywords: object) -> object:
            container = owner if has_type(owner, CHANGEABLE) else next(iter(arguments), None)
            if not has_type(container, CHANGEABLE):
                return callee(*arguments, **keywords)
            if keywords:
                return self._apply_change(
                    site, container, "", lambda: callee(*arguments, **keywords)
                )
            return self._apply_change(site, container, name, callee, *arguments)

        return change

    @staticmethod
    def _is_library(callee: object) -> bool:
        if type(callee) is MethodType:
            code = getattr(callee.__func__, "__code__", None)
            return code is not None and code.co_filename != PROGRAM_FILE
        return type(callee) is BuiltinMethodType

    def update_in_place(self, site: int, container: object, value: object, name: str) -> object:
        return self._apply_change(site, container, name, getattr(operator, name), container, value)

    def append(self, site: int, container: list[object], value: object) -> None:
        """
        The `change` site is `site + 1`, which `AssignmentRewriter.append` adds after the write's.
        """
        # A list of generators stands in for the call stack, and is no table.
        if type(value) is GeneratorType:
            container.append(cast(object, value))
        elif type(container) is list:
            self._log.save_initial_cells(container)
            container.append(value)
            self._log.add_record(site, container, len(container) - 1, value)
        else:
            self.wrap_changing_call(site + 1, container.append)(value)

    def delete(self, site: int, container: dict[object, object], key: object) -> None:
        if has_type(container, CHANGEABLE):
            self._apply_change(
                site, container, "delete", lambda key: operator.delitem(container, key), key
            )
        else:
            del container[key]

    def splice(
        self,
        site: int,
        is_built: bool,
        value: list[object],
        container: list[object],
        *bounds: int | None,
    ) -> None:
        """Where the value was built on the spot, each of its elements is logged as it arrives."""
        part = slice(*bounds)
        if not has_type(container, CHANGEABLE):
            container[part] = value
            return
        positions = (
            range(len(container))[part]
            if is_built and is_plain_slice(container, bounds)
            else range(0)
        )
        if (
            positions
            and positions.step == 1
            and type(value) is list
            and len(positions) == len(value)
        ):
            self._log.save_initial_cells(container)
            container[part] = value
            self._record_cells(container, positions)
            self._log.add_record(site, container, positions.start, 0)
        else:
            self._apply_change(site, container, "splice", operator.setitem, container, part, value)

    def probes(self) -> dict[str, object]:
        methods = (
            self.wrap_changing_call,
            self.update_in_place,
            self.append,
            self.delete,
            self.splice,
        )
        by_name: dict[str, object] = {method.__name__: method for method in methods}
        return by_name | {"changeable_types": CHANGEABLE_TYPES, "type": type, "slice": slice}
