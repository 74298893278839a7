"""Gives each key a number. Two keys get the same one exactly when a dict takes them for one."""

import contextlib
from collections.abc import Hashable
from dataclasses import dataclass
from typing import cast

# A number from here up counts through `Keys.objects`.
FIRST_OBJECT_KEY = 2**30
PLAIN_TYPES = (int, str, float, bool, bytes, type(None))


@dataclass(frozen=True)
class TextKey:
    """A key that is compared and shown by its text alone."""

    text: str

    def __repr__(self) -> str:
        return self.text


class ObjectKey:
    """Stands for an argument that cannot be a key, such as a list. It is equal only to itself."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __repr__(self) -> str:
        return self._text


def without_custom_hashes(key: object) -> Hashable:
    """A stand-in whose hash and equality run none of the program's code."""
    if type(key) in PLAIN_TYPES or type(key) is TextKey:
        return key
    if type(key) is tuple:
        return tuple(map(without_custom_hashes, cast(tuple[object, ...], key)))
    return (Keys, id(key))


class Keys:
    def __init__(self) -> None:
        self.objects: list[object] = []
        # Whether the program defines `__hash__` or `__eq__`, which the tracer must not call during
        # the run.
        self.has_custom_hashes = False
        # The same, for `__index__`.
        self.has_custom_indices = False
        self._numbers: dict[Hashable, int] = {}

    def number_of(self, key: object) -> int:
        is_whole = issubclass(type(key), int) or (type(key) is float and key.is_integer())
        if is_whole:
            key = int(key) if type(key) is float else int.__index__(cast(int, key))
            if -(2**31) <= key < FIRST_OBJECT_KEY:
                return key
        stand_in = without_custom_hashes(key) if self.has_custom_hashes else key
        try:
            index = self._numbers.setdefault(stand_in, len(self.objects))
        except TypeError:
            index = self._numbers.setdefault((Keys, id(key)), len(self.objects))
        if index == len(self.objects):
            self.objects.append(key)
        return FIRST_OBJECT_KEY + index

    def equal_numbers(self) -> dict[int, int]:
        """
        Maps each key's number to that of an earlier, equal key. This runs the program's own
        `__eq__`, so call it only once the run is over.
        """
        first_numbers: dict[object, int] = {}
        equal: dict[int, int] = {}
        for number, key in enumerate(
            self.objects if self.has_custom_hashes else (), FIRST_OBJECT_KEY
        ):
            with contextlib.suppress(Exception):
                first = first_numbers.setdefault(key, number)
                if first != number:
                    equal[number] = first
        return equal
