"""
`functools.cache` and `lru_cache`, written in Python and logged. Python's own are in C, where
recursing 3,000 deep overflows the browser's stack.
"""

import functools
from collections.abc import Callable, Hashable
from types import FunctionType

from .keys import Spelled
from .log import ABSENT, Log
from .sites import FILE, Fixed

type Function = Callable[..., object]
type Arguments = tuple[object, ...]

REAL = functools.lru_cache
CacheInfo = type(REAL(print).cache_info())
# It stands between a key's positional arguments and its named ones.
NAMED = object()


class HashedOnce(list[object]):
    """A key that asks its parts for their hashes once, as the real cache does."""

    def __init__(self, parts: Arguments) -> None:
        super().__init__(parts)
        self._hash = hash(parts)

    def __hash__(self) -> int:  # pyright: ignore[reportIncompatibleVariableOverride]
        return self._hash


def key_of(arguments: Arguments, named: dict[str, object], is_typed: bool) -> Arguments:
    key = (*arguments, NAMED, *named.items()) if named else arguments
    return (*key, *map(type, arguments), *map(type, named.values())) if is_typed else key


def spelled_out(argument: object) -> object:
    """Where the cache tells `1.0` and `True` from `1`, they are different cells too."""
    return Spelled(repr(argument)) if type(argument) in (float, bool) else argument


class Cache:
    """The state of one cached function."""

    def __init__(self, function: FunctionType, most: int | None, is_typed: bool, log: Log) -> None:
        self._function = function
        self._most = most
        self._is_typed = is_typed
        self._log = log
        code = function.__code__
        self._parameters = code.co_varnames[: code.co_argcount]
        defaults = reversed(function.__defaults__ or ())
        self._defaults = dict(zip(reversed(self._parameters), defaults, strict=False))
        self.clear()

    def clear(self) -> None:
        # By key: the value, and its cell.
        self._table: dict[Hashable, tuple[object, Arguments]] = {}
        self._hits = 0
        self._misses = 0
        self._log.meet_cache(self._table, self._function.__name__)

    def _cell_of(self, arguments: Arguments, named: dict[str, object]) -> Arguments:
        """However a call is spelt, its cell has an index for each parameter."""
        given = self._defaults | named
        rest = [given[name] for name in self._parameters[len(arguments) :] if name in given]
        others = [value for name, value in named.items() if name not in self._parameters]
        return (*arguments, *rest, *others)

    def wrapper(self) -> Function:
        function = self._function
        most = self._most
        is_typed = self._is_typed
        has_defaults = bool(self._defaults)
        has_own_hashes = self._log.keys.has_own_hashes
        note = self._log.note

        def wrapper(*arguments: object, **named: object) -> object:
            table = self._table
            cell = self._cell_of(arguments, named) if named or has_defaults else arguments
            is_alone = len(arguments) == 1 and not named and not is_typed
            if is_typed or (is_alone and type(arguments[0]) is not int):
                cell = tuple(map(spelled_out, cell))
            if most == 0:
                self._misses += 1
                return function(*arguments, **named)
            key: Hashable = key_of(arguments, named, is_typed) if named or is_typed else arguments
            if is_alone and type(arguments[0]) in (int, str):
                key = arguments[0]
            elif has_own_hashes:
                key = HashedOnce(key)
            found = table.get(key)
            if found:
                self._hits += 1
                if most is not None:
                    table[key] = table.pop(key)
                note(Fixed.CACHE_HIT, table, cell, found[0])
                return found[0]
            self._misses += 1
            value = function(*arguments, **named)
            table = self._table
            table[key] = (value, cell)
            note(Fixed.CACHE_STORE, table, cell, value)
            if most is not None and len(table) > most:
                note(Fixed.QUIET_SET, table, table.pop(next(iter(table)))[1], ABSENT)
            return value

        wrapper.__dict__.update(
            cache_clear=self.clear,
            cache_info=lambda: CacheInfo(self._hits, self._misses, most, len(self._table)),
            cache_parameters=lambda: {"maxsize": most, "typed": is_typed},
        )
        return functools.update_wrapper(wrapper, function)


class Caches:
    def __init__(self, log: Log, onuse: Callable[[], None]) -> None:
        self._log = log
        self._onuse = onuse
        self._all: list[Cache] = []

    def install(self) -> None:
        def lru_cache(maxsize: int | Function | None = 128, typed: bool = False) -> Function:
            if callable(maxsize):
                return self._decorate(maxsize, 128, typed)
            if not (maxsize is None or isinstance(maxsize, int)):
                return REAL(maxsize, typed)
            most = None if maxsize is None else max(maxsize, 0)
            return lambda function: self._decorate(function, most, typed)

        functools.__dict__.update(lru_cache=lru_cache, cache=lru_cache(None))

    def _decorate(self, function: Function, most: int | None, is_typed: bool) -> Function:
        """The library's own functions keep the real cache."""
        if not isinstance(function, FunctionType) or function.__code__.co_filename != FILE:
            return REAL(most, is_typed)(function)
        self._onuse()
        self._all.append(Cache(function, most, is_typed, self._log))
        return self._all[-1].wrapper()

    def clear(self) -> None:
        for cache in self._all:
            cache.clear()
