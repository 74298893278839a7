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
    is_a,
    is_plain_slice,
    key_in_set,
    kind_of,
    length_of,
)
from .log import ABSENT, Log
from .names import CHANGING_FUNCTIONS
from .sites import FILE, Fixed

type Function = Callable[..., object]

CHANGEABLE_TYPES = frozenset((*CHANGEABLE, Counter, OrderedDict, defaultdict))
# Comparing a container with its earlier self costs its length. Past these totals, the log only
# says that its contents are no longer known.
MOST_COMPARED_EACH = 50_000
MOST_COMPARED = 1_000_000
# The key of a change's event is the first place that it filled, or else one of these.
NO_PLACE = -1
ONLY_MOVED = -2


def is_same_value(one: object, other: object) -> bool:
    return one is other or (type(one) is int and type(other) is int and one == other)


def cells_of(box: object) -> dict[int, tuple[object, object]]:
    """Its keys and values. A dict's are found by their keys' addresses, which calls no hash."""
    keys, values = contents_of(box)
    is_dict = kind_of(box) == "dict"
    pairs = zip(keys, values, strict=False)
    return {id(key) if is_dict else cast(int, key): (key, value) for key, value in pairs}


class Changes:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._compared = Counter[int]()
        self._compared_in_all = 0

    def _note_places(self, box: object, places: Iterable[int]) -> None:
        item_at = base_of(box).__getitem__
        for place in places:
            self._log.note(Fixed.SET, box, place, item_at(cast(list[object], box), place))

    @contextmanager
    def _compared_after(self, box: object) -> Generator[None]:
        cost = length_of(box) + 1
        is_afforded = self._compared[id(box)] < MOST_COMPARED_EACH
        if not is_afforded or self._compared_in_all + cost > MOST_COMPARED:
            self._compared[id(box)] = MOST_COMPARED_EACH
            self._log.note(Fixed.FORGET, box, 0, 0)
            yield
            return
        self._compared[id(box)] += cost
        self._compared_in_all += cost
        before = cells_of(box)
        # A change that fails writes no record of its own, so its cells cannot wait for one.
        site = Fixed.QUIET_SET
        try:
            yield
            site = Fixed.SET
        finally:
            after = cells_of(box)
            for name in reversed(before):
                if name not in after:
                    self._log.note(site, box, before[name][0], ABSENT)
            for name, (key, value) in after.items():
                if name not in before or not is_same_value(before[name][1], value):
                    self._log.note(site, box, key, value)

    def _run(self, site: int, box: object, name: str, act: Function, *given: object) -> object:
        """`given` are the arguments of `act`. The usual changes cost no comparing."""
        log = self._log
        if log.is_full:
            return act(*given)
        log.meet(box)
        kind = kind_of(box)
        length = length_of(box)
        room = cast(deque[object], box).maxlen if type(box) is deque else None
        may_overflow = room is not None and (name != "append" or length == room)
        is_plain = (type(box) in CHANGEABLE_TYPES or is_a(box, array)) and not may_overflow
        start = NO_PLACE
        if is_plain and kind == "list" and name in ("append", "extend", "iadd"):
            result = act(*given)
            start = length
            self._note_places(box, range(length, length_of(box)))
        elif is_plain and kind == "list" and name == "pop" and not given:
            result = act()
            log.note(Fixed.SET, box, length - 1, ABSENT)
        elif is_plain and kind == "set" and name == "add":
            result = act(*given)
            if length_of(box) > length:
                log.note(Fixed.SET, box, key_in_set(given[0]), given[0])
        elif is_plain and kind == "dict" and name in ("pop", "setdefault", "delete"):
            result = act(*given)
            if length_of(box) != length:
                log.note(Fixed.SET, box, given[0], result if name == "setdefault" else ABSENT)
        else:
            with self._compared_after(box):
                result = act(*given)
            if kind == "list" and name != "splice" and length > 0:
                start = ONLY_MOVED
        log.note(site, box, start, 0)
        return result

    def changing(self, site: int, callee: Function) -> Function:
        """The program's own functions are left as they are, since they log their own changes."""
        name = getattr(callee, "__name__", "") if self._is_library(callee) else ""
        owner = getattr(callee, "__self__", None) if name else None
        if not is_a(owner, CHANGEABLE) and name not in CHANGING_FUNCTIONS:
            return callee

        def change(*given: object, **named: object) -> object:
            box = owner if is_a(owner, CHANGEABLE) else next(iter(given), None)
            if not is_a(box, CHANGEABLE):
                return callee(*given, **named)
            if named:
                return self._run(site, box, "", lambda: callee(*given, **named))
            return self._run(site, box, name, callee, *given)

        return change

    @staticmethod
    def _is_library(callee: object) -> bool:
        if type(callee) is MethodType:
            code = getattr(callee.__func__, "__code__", None)
            return code is not None and code.co_filename != FILE
        return type(callee) is BuiltinMethodType

    def combine(self, site: int, box: object, value: object, name: str) -> object:
        return self._run(site, box, name, getattr(operator, name), box, value)

    def append(self, site: int, box: list[object], value: object) -> None:
        # A list of generators stands in for the call stack, and is no table.
        if type(value) is GeneratorType:
            box.append(cast(object, value))
        elif type(box) is list:
            self._log.meet(box)
            box.append(value)
            self._log.note(site, box, len(box) - 1, value)
        else:
            self.changing(site + 1, box.append)(value)

    def delete(self, site: int, box: dict[object, object], key: object) -> None:
        if is_a(box, CHANGEABLE):
            self._run(site, box, "delete", lambda key: operator.delitem(box, key), key)
        else:
            del box[key]

    def splice(
        self, site: int, is_built: bool, value: list[object], box: list[object], *bounds: int | None
    ) -> None:
        """Where the value was built on the spot, each of its elements is logged as it arrives."""
        part = slice(*bounds)
        if not is_a(box, CHANGEABLE):
            box[part] = value
            return
        places = range(len(box))[part] if is_built and is_plain_slice(box, bounds) else range(0)
        if places and places.step == 1 and type(value) is list and len(places) == len(value):
            self._log.meet(box)
            box[part] = value
            self._note_places(box, places)
            self._log.note(site, box, places.start, 0)
        else:
            self._run(site, box, "splice", operator.setitem, box, part, value)

    def probes(self) -> dict[str, object]:
        offered = (self.changing, self.combine, self.append, self.delete, self.splice)
        named: dict[str, object] = {one.__name__: one for one in offered}
        return named | {"changeable_types": CHANGEABLE_TYPES, "type": type, "slice": slice}
