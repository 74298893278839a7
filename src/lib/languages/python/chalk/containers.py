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


def has_type(value: object, types: type | tuple[type, ...]) -> bool:
    """Unlike `isinstance`, this never asks the value for its `__class__`."""
    return issubclass(type(value), types)


def base_of(container: object) -> type[list[object]]:
    """The built-in class whose methods see the container as it is stored."""
    return cast(type[list[object]], next(base for base in CHANGEABLE if has_type(container, base)))


def length_of(container: object) -> int:
    sized = cast(list[object], container)
    return list.__len__(sized) if type(container) is list else base_of(container).__len__(sized)


def is_plain_slice(container: object, bounds: Iterable[object]) -> bool:
    """Whether a slice's indices can be worked out without calling `__index__` or `__len__`."""
    return type(container) is list and {int, type(None)}.issuperset(map(type, bounds))


def kind_of(container: object) -> Kind:
    if has_type(container, SEQUENCES):
        return "list"
    if has_type(container, dict):
        return "dict"
    return "set" if has_type(container, set) else "object"


def is_program_object(value: object) -> bool:
    """Whether a value is an instance of a plain class of the program's, or a LeetCode node."""
    module = type.__dict__["__module__"].__get__(type(value))
    return module in ("__main__", "game", "chalk.leetcode") and not has_type(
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


def contents_of(container: object) -> tuple[Iterable[object], Collection[object]]:
    """A container's keys and its values, or an object's fields and theirs."""
    if type(container) is list:
        return itertools.count(), cast(list[object], container)
    kind = kind_of(container)
    if kind in ("dict", "object"):
        mapping = cast(dict[object, object], container if kind == "dict" else fields_of(container))
        return dict.keys(mapping), dict.values(mapping)
    values = list(base_of(container).__iter__(cast(list[object], container)))
    return map(key_in_set, values) if kind == "set" else itertools.count(), values
