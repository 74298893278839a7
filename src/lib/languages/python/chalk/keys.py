"""Gives each key a number. Two keys get the same one exactly when a dict takes them for one."""

import contextlib
from collections.abc import Hashable
from dataclasses import dataclass
from typing import cast

# A number from here up is a place in `Keys.objects`.
FIRST_OBJECT_KEY = 2**30
PLAIN_TYPES = (int, str, float, bool, bytes, type(None))


@dataclass(frozen=True)
class Spelled:
    """A key that is only its text."""

    text: str

    def __repr__(self) -> str:
        return self.text


def without_own_hashes(key: object) -> Hashable:
    """A stand-in whose hash and equality run none of the program's code."""
    if type(key) in PLAIN_TYPES or type(key) is Spelled:
        return key
    if type(key) is tuple:
        return tuple(map(without_own_hashes, cast(tuple[object, ...], key)))
    return (Keys, id(key))


class Keys:
    def __init__(self) -> None:
        self.objects: list[object] = []
        # The program defines `__hash__` or `__eq__`, which must not be called while it runs.
        self.has_own_hashes = False
        self._numbers: dict[Hashable, int] = {}

    def number_of(self, key: object) -> int:
        is_whole = issubclass(type(key), int) or (type(key) is float and key.is_integer())
        if is_whole:
            key = int(key) if type(key) is float else int.__index__(cast(int, key))
            if -(2**31) <= key < FIRST_OBJECT_KEY:
                return key
        stand_in = without_own_hashes(key) if self.has_own_hashes else key
        try:
            place = self._numbers.setdefault(stand_in, len(self.objects))
        except TypeError:
            place = self._numbers.setdefault((Keys, id(key)), len(self.objects))
        if place == len(self.objects):
            self.objects.append(key)
        return FIRST_OBJECT_KEY + place

    def equal_numbers(self) -> dict[int, int]:
        """Once the run is over: for each key that equals an earlier one, that one's number."""
        firsts: dict[object, int] = {}
        equal: dict[int, int] = {}
        for number, key in enumerate(self.objects if self.has_own_hashes else (), FIRST_OBJECT_KEY):
            with contextlib.suppress(Exception):
                if (first := firsts.setdefault(key, number)) != number:
                    equal[number] = first
        return equal
