"""The probes that read many elements: those of a slice, a loop, or a call such as `sum`."""

import itertools
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import cast

from .containers import SEQUENCES, is_a, is_plain_slice, length_of
from .log import Log

type Pair = tuple[object, object]

# Of a range that cannot be logged as its two ends, only so many cells are logged.
MOST_SINGLY = 2000
WALKED_TYPES = frozenset((list, tuple, set, frozenset, deque, bytearray))
# `wide.py` replaces the module's own.
islice = itertools.islice


class Walks:
    """The site after a range's is that of its cells, where they are logged one by one."""

    def __init__(self, log: Log) -> None:
        self._note = log.note

    def span(self, site: int, box: Sequence[object], *bounds: int | None) -> object:
        part = box[slice(*bounds)]
        if not is_plain_slice(box, bounds):
            self._note(site, box, 0, 0)
            return part
        places = range(len(box))[slice(*bounds)]
        if abs(places.step) > 1:
            for key in places[:MOST_SINGLY]:
                self._note(site + 1, box, key, box[key])
        elif places:
            self._note(site, box, min(places[0], places[-1]), max(places[0], places[-1]) + 1)
        return part

    def whole(self, site: int, box: object) -> object:
        if is_a(box, SEQUENCES) and length_of(box) > 0:
            self._note(site, box, 0, length_of(box))
        return box

    def all_values(self, site: int, box: dict[object, object]) -> object:
        view = box.values()
        if is_a(box, dict):
            for key, value in islice(dict.items(box), MOST_SINGLY):
                self._note(site + 1, box, key, value)
        return view

    def _walk(
        self, site: int, box: object, keys: Iterable[object], values: Iterable[object]
    ) -> Iterator[object]:
        note = self._note
        for value, key in zip(values, keys, strict=False):
            note(site, box, key, value)
            yield value

    def each(self, site: int, box: Iterable[object]) -> object:
        return self._walk(site, box, itertools.count(), box) if type(box) in WALKED_TYPES else box

    def each_between(self, site: int, box: Sequence[object], *bounds: int | None) -> object:
        part = box[slice(*bounds)]
        if not is_plain_slice(box, bounds):
            return part
        return self._walk(site, box, range(len(box))[slice(*bounds)], part)

    def each_in_copy(self, site: int, box: object, copy: Iterable[object]) -> object:
        is_list = type(box) is list and type(copy) is list
        return self._walk(site, cast(object, box), itertools.count(), copy) if is_list else copy

    def items_in_copy(self, site: int, box: object, pairs: Iterable[object]) -> object:
        return self._pairs(site, box, pairs) if is_a(box, dict) else pairs

    def backwards(self, site: int, box: Sequence[object]) -> object:
        items = reversed(box)
        if type(box) is not list:
            return items
        return self._walk(site, box, reversed(range(len(box))), items)

    def each_value(self, site: int, box: dict[object, object]) -> object:
        view = box.values()
        is_plain = type(view) is type({}.values())
        return self._walk(site, box, dict.keys(box), view) if is_plain else view

    def items(
        self,
        site: int,
        box: dict[object, object],
        order: Callable[[Iterable[Pair]], Iterable[Pair]] | None,
    ) -> Iterable[Pair]:
        pairs = order(box.items()) if order else box.items()
        return self._pairs(site, box, pairs) if is_a(box, dict) else pairs

    def _pairs(self, site: int, box: object, pairs: Iterable[object]) -> Iterator[Pair]:
        for pair in cast(Iterable[Pair], pairs):
            if type(pair) is tuple and len(pair) == 2:
                self._note(site, box, *pair)
            yield pair

    def probes(self) -> dict[str, object]:
        ranges = (self.span, self.whole, self.all_values)
        loops = (self.each, self.each_between, self.backwards, self.each_value, self.items)
        copies = (self.each_in_copy, self.items_in_copy)
        return {one.__name__: one for one in (*ranges, *loops, *copies)}
