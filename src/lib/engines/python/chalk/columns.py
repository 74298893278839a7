"""Packs events into arrays. A loop in Python runs only over what is not a plain number."""

import contextlib
import itertools
import struct
from array import array
from collections.abc import Hashable, Iterator, Sequence
from typing import cast

INTEGER, FLOAT, BOOLEAN, OBJECT = range(4)
KINDS: dict[type, int] = {int: INTEGER, float: FLOAT, bool: BOOLEAN}
# A key from here up is a place in `key_objects`.
FIRST_OBJECT_KEY = 2**30
EXACT = 2**53


def packed(code: str, numbers: Sequence[object]) -> bytes:
    """Quicker than `array`'s own ways in."""
    return struct.Struct(f"{len(numbers)}{code}").pack(*numbers)


def places_of(kind: int, kinds: bytearray) -> Iterator[int]:
    at = -1
    while (at := kinds.find(kind, at + 1)) >= 0:
        yield at


class Columns:
    def __init__(self) -> None:
        self.sites, self.boxes, self.keys = array("i"), array("I"), array("i")
        self.kinds, self.values = bytearray(), array("d")
        # A value of the kind OBJECT is a place in this.
        self.objects: list[object] = []
        self.key_objects: dict[Hashable, int] = {}
        self._places: dict[Hashable, int] = {}

    def add(
        self, sites: list[int], boxes: list[int], keys: list[object], values: list[object]
    ) -> None:
        self.sites.frombytes(packed("i", sites))
        self.boxes.frombytes(packed("I", boxes))
        self.keys.frombytes(self._packed_keys(keys))
        self._add_values(values)

    def _packed_keys(self, keys: list[object]) -> bytes:
        with contextlib.suppress(TypeError, struct.error):
            if max(cast(list[int], keys), default=0) < FIRST_OBJECT_KEY:
                return packed("i", keys)
        codes = [
            key if type(key) is int and abs(key) < FIRST_OBJECT_KEY else self._code_of(key)
            for key in keys
        ]
        return packed("i", codes)

    def _code_of(self, key: object) -> int:
        if type(key) is bool:
            return key
        try:
            return FIRST_OBJECT_KEY + self.key_objects.setdefault(key, len(self.key_objects))
        except TypeError:
            return 0

    def _place_of(self, value: object) -> int:
        name = (type(value), value) if type(value) is int or type(value) is str else id(value)
        place = self._places.setdefault(name, len(self.objects))
        if place == len(self.objects):
            self.objects.append(value)
        return place

    def _add_values(self, values: list[object]) -> None:
        # The usual chunk is all whole numbers that fit in 32 bits, and needs no second look.
        if set(map(type, values)) == {int}:
            with contextlib.suppress(struct.error):
                packed("i", values)
                self.values.frombytes(packed("d", values))
                self.kinds += bytes(len(values))
                return
        kinds = bytearray(map(KINDS.get, map(type, values), itertools.repeat(OBJECT)))
        for at in places_of(OBJECT, kinds):
            values[at] = self._place_of(values[at])
        numbers = cast(list[float], values)
        if numbers and not (min(numbers) >= -EXACT and max(numbers) <= EXACT):
            for at in [at for at, number in enumerate(numbers) if abs(number) > EXACT]:
                number = numbers[at]
                if kinds[at] == INTEGER and (abs(number) > 1e20 or float(number) != number):
                    kinds[at], numbers[at] = OBJECT, self._place_of(number)
        self.kinds += kinds
        self.values.frombytes(packed("d", numbers))
