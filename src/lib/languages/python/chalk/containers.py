"""Looks into a container without running any of the program's code, even in a subclass."""

import contextlib
import itertools
from array import array
from collections import deque
from collections.abc import Collection, Iterable
from types import MemberDescriptorType
from typing import Literal, cast

type Kind = Literal["list", "dict", "set", "object"]

SEQUENCES = (list, bytearray, array, deque)
INDEXED = (*SEQUENCES, dict)
CHANGEABLE = (*INDEXED, set)


def is_a(value: object, types: type | tuple[type, ...]) -> bool:
    """Unlike `isinstance`, it never asks the value for its `__class__`."""
    return issubclass(type(value), types)


def base_of(box: object) -> type[list[object]]:
    """The built-in class whose methods see the container as it is stored."""
    return cast(type[list[object]], next(base for base in CHANGEABLE if is_a(box, base)))


def length_of(box: object) -> int:
    sized = cast(list[object], box)
    return list.__len__(sized) if type(box) is list else base_of(box).__len__(sized)


def is_plain_slice(box: object, bounds: Iterable[object]) -> bool:
    """Whether its places can be worked out again without calling an `__index__` or a `__len__`."""
    return type(box) is list and {int, type(None)}.issuperset(map(type, bounds))


def kind_of(box: object) -> Kind:
    if is_a(box, SEQUENCES):
        return "list"
    if is_a(box, dict):
        return "dict"
    return "set" if is_a(box, set) else "object"


def is_own_object(value: object) -> bool:
    """Whether it is an instance of a plain class of the program's, or one of LeetCode's nodes."""
    module = type.__dict__["__module__"].__get__(type(value))
    return module in ("__main__", "game", "chalk.leetcode") and not is_a(
        value, (*CHANGEABLE, tuple, int)
    )


def fields_of(instance: object) -> dict[str, object]:
    fields: dict[str, object] = {}
    for owner in type(instance).__mro__:
        for name, member in vars(owner).items():
            if type(member) is MemberDescriptorType:
                with contextlib.suppress(AttributeError):
                    fields[name] = member.__get__(instance)
    with contextlib.suppress(AttributeError):
        fields |= object.__getattribute__(instance, "__dict__")
    return fields


def key_in_set(element: object) -> int:
    """A set has no keys, so each element is known by its address."""
    return id(element) >> 2


def contents_of(box: object) -> tuple[Iterable[object], Collection[object]]:
    """A container's keys and its values, or an object's fields and theirs."""
    if type(box) is list:
        return itertools.count(), cast(list[object], box)
    kind = kind_of(box)
    if kind in ("dict", "object"):
        mapping = cast(dict[object, object], box if kind == "dict" else fields_of(box))
        return dict.keys(mapping), dict.values(mapping)
    values = list(base_of(box).__iter__(cast(list[object], box)))
    return map(key_in_set, values) if kind == "set" else itertools.count(), values
