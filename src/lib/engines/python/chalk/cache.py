"""
`functools.cache` and `lru_cache`, written in Python and logged. Python's own are in C, where
recursing 3,000 deep overflows the browser's stack.
"""

import functools
from collections.abc import Callable, Hashable
from types import FunctionType
from typing import NamedTuple, cast

from .log import Log
from .sites import FILE, Fixed

type Function = Callable[..., object]

REAL = functools.lru_cache
MISSING = object()


class CacheInfo(NamedTuple):
    hits: int
    misses: int
    maxsize: int | None
    currsize: int


def cached(function: Function, most: int | None, is_typed: bool, log: Log) -> Function:
    note = log.note
    table: dict[Hashable, object] = {}
    hits = misses = 0
    code, defaults = function.__code__, cast(FunctionType, function).__defaults__ or ()
    parameters = code.co_varnames[: code.co_argcount]
    usual = dict(zip(reversed(parameters), reversed(defaults), strict=False))

    def cell_of(arguments: tuple[object, ...], named: dict[str, object]) -> tuple[object, ...]:
        """However a call is spelt, its cell has an index for each parameter."""
        given = usual | named
        rest = [given.pop(name) for name in parameters[len(arguments) :] if name in given]
        return (*arguments, *rest, *(named[name] for name in named if name not in parameters))

    def wrapper(*arguments: object, **named: object) -> object:
        nonlocal hits, misses
        key = (*arguments, *named.items()) if named else arguments
        cell = cell_of(arguments, named) if named or usual else key
        if is_typed:
            key += tuple(map(type, arguments))
        value = table.get(key, MISSING)
        if value is not MISSING:
            hits += 1
            if most is not None:
                table[key] = table.pop(key)
            note(Fixed.HIT, table, cell, value)
            return value
        misses += 1
        value = table[key] = function(*arguments, **named)
        if most is not None and len(table) > most:
            del table[next(iter(table))]
        note(Fixed.STORE, table, cell, value)
        return value

    def cache_clear() -> None:
        nonlocal table, hits, misses
        table, hits, misses = {}, 0, 0
        log.meet(table)
        log.title(table, function.__name__)

    def cache_info() -> CacheInfo:
        return CacheInfo(hits, misses, most, len(table))

    cache_clear()
    wrapper.__dict__.update(cache_clear=cache_clear, cache_info=cache_info)
    return functools.update_wrapper(wrapper, function)


def replace_caches(log: Log, onuse: Callable[[], None]) -> None:
    """The library's own functions keep the real ones."""

    def lru_cache(maxsize: int | Function | None = 128, typed: bool = False) -> Function:
        most = 128 if callable(maxsize) else maxsize

        def decorate(function: Function) -> Function:
            if getattr(getattr(function, "__code__", None), "co_filename", "") != FILE:
                return REAL(most, typed)(function)
            onuse()
            return cached(function, most if most is None else max(most, 0), typed, log)

        return decorate(maxsize) if callable(maxsize) else decorate

    functools.__dict__.update(lru_cache=lru_cache, cache=lru_cache(None))
