"""Packs records into arrays. A loop in Python runs only over what is not a plain number."""

import contextlib
import struct
from array import array
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from operator import itemgetter
from typing import cast

from .keys import FIRST_OBJECT_KEY, Keys

INTEGER, FLOAT, BOOLEAN, OBJECT = range(4)
KINDS = defaultdict[type, int](lambda: OBJECT, {int: INTEGER, float: FLOAT, bool: BOOLEAN})
LARGEST_EXACT_INTEGER = 2**53
# The highest bytes of the integers below FIRST_OBJECT_KEY, and of the floats that are within 2**49.
SMALL_KEY_HIGH_BYTES = bytes([*range(FIRST_OBJECT_KEY >> 24), *range(0x80, 0x100)])
SMALL_FLOAT_HIGH_BYTES = bytes([*range(0x43), *range(0x80, 0xC3)])

# Packs a record's site and its container's id into bytes, which are the quickest to join.
pack_ids = struct.Struct("iI").pack


def packed(code: str, numbers: Sequence[object]) -> bytes:
    """This is quicker than filling an `array` with its own methods."""
    return struct.Struct(f"{len(numbers)}{code}").pack(*numbers)


def kinds_of(values: list[object]) -> bytearray:
    """An `itemgetter` looks all the types up in one call. It needs two of them to give a tuple."""
    if len(values) < 2:
        return bytearray(KINDS[type(value)] for value in values)
    return bytearray(itemgetter(*map(type, values))(KINDS))


def indices_of(kind: int, kinds: bytearray) -> Iterator[int]:
    index = kinds.find(kind)
    while index >= 0:
        yield index
        index = kinds.find(kind, index + 1)


def has_high_bytes_in(numbers: bytes, size: int, allowed: bytes) -> bool:
    """Whether each packed number's highest byte is allowed. This is far quicker than `max`."""
    return not numbers[size - 1 :: size].translate(None, allowed)


class Columns:
    def __init__(self, keys: Keys, first_object: object) -> None:
        self.sites = array("i")
        self.container_ids = array("I")
        self.keys = array("i")
        self.kinds = array("B")
        self.values = array("d")
        self.all = (self.sites, self.container_ids, self.keys, self.kinds, self.values)
        # A value of the kind OBJECT is an index into this list.
        self.objects: list[object] = []
        # Each object's number, by its id, or for an integer or a text by its type and value.
        self.object_numbers: dict[Hashable, int] = {}
        self._keys = keys
        self._object_number(first_object)

    def add(self, id_pairs: list[bytes], keys: list[object], values: list[object]) -> None:
        ids = array("I", b"".join(id_pairs))
        self.sites.frombytes(ids[::2].tobytes())
        self.container_ids += ids[1::2]
        self.keys.frombytes(self._packed_keys(keys))
        self._add_values(values)

    def swap_with_previous(self, indices: list[int]) -> None:
        for column in cast(tuple["array[float]", ...], self.all):
            for index in indices:
                column[index - 1], column[index] = column[index], column[index - 1]

    def _packed_keys(self, keys: list[object]) -> bytes:
        # Packing refuses what is no integer, unless its class has an `__index__` to run.
        if not self._keys.has_custom_indices:
            with contextlib.suppress(struct.error):
                plain = packed("i", keys)
                if has_high_bytes_in(plain, 4, SMALL_KEY_HIGH_BYTES):
                    return plain
        numbers = [
            key
            if type(key) is int and -(2**31) <= key < FIRST_OBJECT_KEY
            else self._keys.number_of(key)
            for key in keys
        ]
        return packed("i", numbers)

    def _object_number(self, value: object) -> int:
        identity = (type(value), value) if type(value) is int or type(value) is str else id(value)
        number = self.object_numbers.setdefault(identity, len(self.objects))
        if number == len(self.objects):
            self.objects.append(value)
        return number

    def _add_values(self, values: list[object]) -> None:
        kinds = kinds_of(values)
        for index in indices_of(OBJECT, kinds):
            values[index] = self._object_number(values[index])
        self.values.frombytes(self._packed_numbers(cast(list[float], values), kinds))
        self.kinds.frombytes(kinds)

    def _packed_numbers(self, numbers: list[float], kinds: bytearray) -> bytes:
        """An integer that a float cannot hold becomes an object, in `kinds` too."""
        with contextlib.suppress(struct.error, OverflowError):
            plain = packed("d", numbers)
            if has_high_bytes_in(plain, 8, SMALL_FLOAT_HIGH_BYTES):
                return plain
        for index in [
            index for index, number in enumerate(numbers) if abs(number) > LARGEST_EXACT_INTEGER
        ]:
            number = numbers[index]
            if kinds[index] == INTEGER and (abs(number) > 1e20 or float(number) != number):
                kinds[index] = OBJECT
                numbers[index] = self._object_number(number)
        return packed("d", numbers)
