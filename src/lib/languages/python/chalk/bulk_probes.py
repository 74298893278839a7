"""The probes that read many elements: those of a slice, a loop, or a call such as `sum`."""

import itertools
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import cast

from .containers import SEQUENCES, has_type, is_plain_slice, length_of
from .log import Log

type Pair = tuple[object, object]

# A range that cannot be logged as its two ends is logged cell by cell, up to this many cells.
MOST_SINGLE_READS = 2000
LOGGED_ITERABLE_TYPES = frozenset((list, tuple, set, frozenset, deque, bytearray))
# This is the real `islice`, which `sixty_four_bits.py` later replaces in its module.
islice = itertools.islice


class BulkProbes:
    """
    Where a range is logged cell by cell, the cells' `read` site is `site + 1`.
    `ExpressionRewriter.range_site` adds the two sites together.
    """

    def __init__(self, log: Log) -> None:
        self._add_record = log.add_record

    def read_slice(self, site: int, container: Sequence[object], *bounds: int | None) -> object:
        part = container[slice(*bounds)]
        if not is_plain_slice(container, bounds):
            self._add_record(site, container, 0, 0)
            return part
        positions = range(len(container))[slice(*bounds)]
        if abs(positions.step) > 1:
            for key in positions[:MOST_SINGLE_READS]:
                self._add_record(site + 1, container, key, container[key])
        elif positions:
            self._add_record(
                site,
                container,
                min(positions[0], positions[-1]),
                max(positions[0], positions[-1]) + 1,
            )
        return part

    def read_all(self, site: int, container: object) -> object:
        if has_type(container, SEQUENCES) and length_of(container) > 0:
            self._add_record(site, container, 0, length_of(container))
        return container

    def read_dict_values(self, site: int, container: dict[object, object]) -> object:
        view = container.values()
        if has_type(container, dict):
            for key, value in islice(dict.items(container), MOST_SINGLE_READS):
                self._add_record(site + 1, container, key, value)
        return view

    def _logged_values(
        self, site: int, container: object, keys: Iterable[object], values: Iterable[object]
    ) -> Iterator[object]:
        add_record = self._add_record
        for value, key in zip(values, keys, strict=False):
            add_record(site, container, key, value)
            yield value

    def each(self, site: int, container: Iterable[object]) -> object:
        return (
            self._logged_values(site, container, itertools.count(), container)
            if type(container) in LOGGED_ITERABLE_TYPES
            else container
        )

    def each_in_slice(self, site: int, container: Sequence[object], *bounds: int | None) -> object:
        part = container[slice(*bounds)]
        if not is_plain_slice(container, bounds):
            return part
        return self._logged_values(site, container, range(len(container))[slice(*bounds)], part)

    def each_in_copy(self, site: int, container: object, copy: Iterable[object]) -> object:
        is_list = type(container) is list and type(copy) is list
        return (
            self._logged_values(site, cast(object, container), itertools.count(), copy)
            if is_list
            else copy
        )

    def each_item_in_copy(self, site: int, container: object, pairs: Iterable[object]) -> object:
        return self._logged_pairs(site, container, pairs) if has_type(container, dict) else pairs

    def each_reversed(self, site: int, container: Sequence[object]) -> object:
        items = reversed(container)
        if type(container) is not list:
            return items
        return self._logged_values(site, container, reversed(range(len(container))), items)

    def each_value(self, site: int, container: dict[object, object]) -> object:
        view = container.values()
        is_plain = type(view) is type({}.values())
        return (
            self._logged_values(site, container, dict.keys(container), view) if is_plain else view
        )

    def each_item(
        self,
        site: int,
        container: dict[object, object],
        convert: Callable[[Iterable[Pair]], Iterable[Pair]] | None,
    ) -> Iterable[Pair]:
        pairs = convert(container.items()) if convert else container.items()
        return self._logged_pairs(site, container, pairs) if has_type(container, dict) else pairs

    def _logged_pairs(
        self, site: int, container: object, pairs: Iterable[object]
    ) -> Iterator[Pair]:
        for pair in cast(Iterable[Pair], pairs):
            if type(pair) is tuple and len(pair) == 2:
                self._add_record(site, container, *pair)
            yield pair

    def probes(self) -> dict[str, object]:
        ranges = (self.read_slice, self.read_all, self.read_dict_values)
        loops = (self.each, self.each_in_slice, self.each_reversed, self.each_value, self.each_item)
        copies = (self.each_in_copy, self.each_item_in_copy)
        return {method.__name__: method for method in (*ranges, *loops, *copies)}
