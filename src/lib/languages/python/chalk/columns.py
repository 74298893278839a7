"""Packs events into arrays. A loop in Python runs only over what is not a plain number."""

import contextlib
import struct
from array import array
from collections.abc import Hashable, Iterator, Sequence
from itertools import repeat
from typing import cast

from .keys import FIRST_OBJECT_KEY, Keys

INTEGER, FLOAT, BOOLEAN, OBJECT = range(4)
KINDS: dict[type, int] = {int: INTEGER, float: FLOAT, bool: BOOLEAN}
EXACT = 2**53
# The highest bytes of the integers below FIRST_OBJECT_KEY, and of the floats that are within 2**49.
KEY_TOPS = bytes([*range(FIRST_OBJECT_KEY >> 24), *range(0x80, 0x100)])
FLOAT_TOPS = bytes([*range(0x43), *range(0x80, 0xC3)])

# An event's site and its container's id, in the form in which they are quickest to join.
head_of = struct.Struct("iI").pack


def packed(code: str, numbers: Sequence[object]) -> bytes:
    """Quicker than `array`'s own ways in."""
    return struct.Struct(f"{len(numbers)}{code}").pack(*numbers)


def places_of(kind: int, kinds: bytearray) -> Iterator[int]:
    at = -1
    while (at := kinds.find(kind, at + 1)) >= 0:
        yield at


def has_small_tops(numbers: bytes, size: int, small: bytes) -> bool:
    """Whether each packed number's highest byte is in `small`. It is far quicker than `max`."""
    return not numbers[size - 1 :: size].translate(None, small)


class Columns:
    def __init__(self, keys: Keys, first_object: object) -> None:
        self.sites = array("i")
        self.boxes = array("I")
        self.keys = array("i")
        self.kinds = array("B")
        self.values = array("d")
        self.all = (self.sites, self.boxes, self.keys, self.kinds, self.values)
        # A value of the kind OBJECT is a place in this.
        self.objects: list[object] = []
        # By id, or for an integer or a text by its type and its value.
        self.places: dict[Hashable, int] = {}
        self._number_of_key = keys.number_of
        self._place_of(first_object)

    def add(self, heads: list[bytes], keys: list[object], values: list[object]) -> None:
        halves = array("I", b"".join(heads))
        self.sites.frombytes(halves[::2].tobytes())
        self.boxes += halves[1::2]
        self.keys.frombytes(self._packed_keys(keys))
        self._add_values(values)

    def swap_with_previous(self, at: int) -> None:
        for column in cast(tuple["array[float]", ...], self.all):
            column[at - 1], column[at] = column[at], column[at - 1]

    def _packed_keys(self, keys: list[object]) -> bytes:
        if set(map(type, keys)) == {int}:
            with contextlib.suppress(struct.error):
                if has_small_tops(plain := packed("i", keys), 4, KEY_TOPS):
                    return plain
        numbers = [
            key
            if type(key) is int and -(2**31) <= key < FIRST_OBJECT_KEY
            else self._number_of_key(key)
            for key in keys
        ]
        return packed("i", numbers)

    def _place_of(self, value: object) -> int:
        name = (type(value), value) if type(value) is int or type(value) is str else id(value)
        place = self.places.setdefault(name, len(self.objects))
        if place == len(self.objects):
            self.objects.append(value)
        return place

    def _add_values(self, values: list[object]) -> None:
        kinds = bytearray(map(KINDS.get, map(type, values), repeat(OBJECT)))
        for at in places_of(OBJECT, kinds):
            values[at] = self._place_of(values[at])
        self.values.frombytes(self._packed_numbers(cast(list[float], values), kinds))
        self.kinds.frombytes(kinds)

    def _packed_numbers(self, numbers: list[float], kinds: bytearray) -> bytes:
        """An integer that a float cannot hold becomes an object, in `kinds` too."""
        with contextlib.suppress(struct.error, OverflowError):
            if has_small_tops(plain := packed("d", numbers), 8, FLOAT_TOPS):
                return plain
        for at in [at for at, number in enumerate(numbers) if abs(number) > EXACT]:
            number = numbers[at]
            if kinds[at] == INTEGER and (abs(number) > 1e20 or float(number) != number):
                kinds[at], numbers[at] = OBJECT, self._place_of(number)
        return packed("d", numbers)
