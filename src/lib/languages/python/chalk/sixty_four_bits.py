"""A browser's Python has 32 bits. This gives a program a judge's 64, wherever it could tell."""

import array
import ast
import bisect
import builtins
import functools
import itertools
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from types import FunctionType
from typing import Self, cast

LARGEST_NATIVE = sys.maxsize
LARGEST_64_BIT = 2**63 - 1
WIDER_CODES = {"l": "q", "L": "Q"}

type Search = Callable[..., int]

real_len = len
real_bisect_left = bisect.bisect_left
real_bisect_right = bisect.bisect_right
real_islice = itertools.islice
real_repeat = itertools.repeat


def wide_len(sized: Sequence[object], /) -> int:
    if type(sized) is list or type(sized) is str:
        return real_len(sized)
    if type(sized) is range:
        length = (sized[-1] - sized[0]) // sized.step + 1 if sized else 0
    elif isinstance(getattr(type(sized), "__len__", None), FunctionType):
        length = sized.__len__()
    else:
        return real_len(sized)
    if length > LARGEST_64_BIT:
        raise OverflowError("Python int too large to convert to C ssize_t")
    if length < 0:
        raise ValueError("__len__() should return >= 0")
    return length


def may_have_huge_length(tree: ast.Module, identifiers: set[str]) -> bool:
    """Whether the program makes a range other than to loop over it, or defines `__len__`."""
    ranges_in_loops: set[ast.AST] = set()
    ranges: set[ast.AST] = set()
    for node in ast.walk(tree):
        if isinstance(node, (ast.For, ast.comprehension)) and isinstance(node.iter, ast.Call):
            ranges_in_loops.add(node.iter.func)
        elif isinstance(node, ast.Name) and node.id == "range":
            ranges.add(node)
    return not ranges <= ranges_in_loops or "__len__" in identifiers


def wide_search(native: Search, is_left: bool) -> Search:
    @functools.wraps(native)
    def search(
        a: Sequence[int],
        x: int,
        lo: int = 0,
        hi: int | None = None,
        *,
        key: Callable[[int], int] | None = None,
    ) -> int:
        if type(a) is list and hi is None:
            return native(a, x, lo, hi, key=key)
        hi = wide_len(a) if hi is None or hi == -1 else hi
        if hi <= LARGEST_NATIVE and lo <= LARGEST_NATIVE:
            return native(a, x, lo, hi, key=key)
        while lo < hi:
            middle = (lo + hi) // 2
            item = a[middle] if key is None else key(a[middle])
            if (item < x) if is_left else not (x < item):
                lo = middle + 1
            else:
                hi = middle
        return lo

    return search


def narrowed(count: int | None) -> int | None:
    """No run lasts long enough to tell a larger count from this one."""
    return (
        LARGEST_NATIVE if type(count) is int and LARGEST_NATIVE < count <= LARGEST_64_BIT else count
    )


def wide_islice(iterable: Iterable[object], /, *bounds: int | None) -> Iterator[object]:
    return real_islice(iterable, *map(narrowed, bounds))


def wide_repeat(object: object, times: int | None = None) -> Iterator[object]:
    count = narrowed(times)
    return real_repeat(object) if count is None else real_repeat(object, count)


class WideArray(array.array[int]):
    """An array whose type codes `l` and `L` have eight bytes."""

    __slots__ = ("_code",)
    _code: str

    def __new__(cls, code: str, /, *initial: Iterable[int]) -> Self:
        instance = super().__new__(cls, WIDER_CODES.get(code, code), *initial)  # pyright: ignore
        instance._code = code
        return cast(Self, instance)

    @property
    def typecode(self) -> str:  # pyright: ignore[reportIncompatibleMethodOverride]
        return self._code

    def __repr__(self) -> str:
        return super().__repr__().replace(repr(super().typecode), repr(self._code), 1)


class ArrayType(type):
    """Slices and sums of an array are of Python's own class, and must count as arrays too."""

    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, WideArray.__mro__[1])


def install(tree: ast.Module, identifiers: set[str]) -> None:
    sys.maxsize = LARGEST_64_BIT
    array.__dict__.update(array=ArrayType("array", (WideArray,), {"__slots__": ()}))
    itertools.__dict__.update(islice=wide_islice, repeat=wide_repeat)
    left = wide_search(real_bisect_left, is_left=True)
    right = wide_search(real_bisect_right, is_left=False)
    bisect.__dict__.update(bisect_left=left, bisect_right=right, bisect=right)
    # `wide_len` would slow every program down, so only a program that may need it gets it.
    if may_have_huge_length(tree, identifiers):
        builtins.__dict__.update(len=wide_len)
