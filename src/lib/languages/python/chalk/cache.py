"""
`functools.cache` and `lru_cache`, written in Python and logged. Python's own are in C, where
recursing 3,000 deep overflows the browser's stack.
"""

import functools
from collections.abc import Callable, Hashable
from types import FunctionType

from .added_memos import AddedMemos
from .keys import TextKey
from .log import ABSENT, Log
from .sites import PROGRAM_FILE, SharedSite

type Function = Callable[..., object]
type Arguments = tuple[object, ...]

real_lru_cache = functools.lru_cache
CacheInfo = type(real_lru_cache(print).cache_info())
# This stands between a key's positional arguments and its keyword arguments.
KEYWORD_SEPARATOR = object()


class HashedOnce(list[object]):
    """A key that asks its parts for their hashes once, as the real cache does."""

    def __init__(self, parts: Arguments) -> None:
        super().__init__(parts)
        self._hash = hash(parts)

    def __hash__(self) -> int:  # pyright: ignore[reportIncompatibleVariableOverride]
        return self._hash


def key_of(arguments: Arguments, keywords: dict[str, object], is_typed: bool) -> Arguments:
    key = (*arguments, KEYWORD_SEPARATOR, *keywords.items()) if keywords else arguments
    return (*key, *map(type, arguments), *map(type, keywords.values())) if is_typed else key


def as_distinct_key(argument: object) -> object:
    """Where the cache tells `1.0` and `True` from `1`, they are different cells too."""
    return TextKey(repr(argument)) if type(argument) in (float, bool) else argument


class Cache:
    """The state of one cached function."""

    def __init__(
        self, function: FunctionType, max_size: int | None, is_typed: bool, log: Log
    ) -> None:
        self._function = function
        self._max_size = max_size
        self._is_typed = is_typed
        self._log = log
        code = function.__code__
        self._parameters = code.co_varnames[: code.co_argcount]
        defaults = reversed(function.__defaults__ or ())
        self._defaults = dict(zip(reversed(self._parameters), defaults, strict=False))
        self.clear()

    def clear(self) -> None:
        # Each key's entry is the result, and the key of its cell in the log.
        self._table: dict[Hashable, tuple[object, Arguments]] = {}
        self._hits = 0
        self._misses = 0
        self._log.add_cache(self._table, self._function.__name__)

    def _cell_of(self, arguments: Arguments, keywords: dict[str, object]) -> Arguments:
        """However a call is spelt, its cell has an index for each parameter."""
        values_by_name = self._defaults | keywords
        rest = [
            values_by_name[name]
            for name in self._parameters[len(arguments) :]
            if name in values_by_name
        ]
        extra_keywords = [value for name, value in keywords.items() if name not in self._parameters]
        return (*arguments, *rest, *extra_keywords)

    def wrapper(self) -> Function:
        function = self._function
        max_size = self._max_size
        is_typed = self._is_typed
        has_defaults = bool(self._defaults)
        has_custom_hashes = self._log.keys.has_custom_hashes
        add_record = self._log.add_record

        def wrapper(*arguments: object, **keywords: object) -> object:
            table = self._table
            cell = self._cell_of(arguments, keywords) if keywords or has_defaults else arguments
            has_one_argument = len(arguments) == 1 and not keywords and not is_typed
            if is_typed or (has_one_argument and type(arguments[0]) is not int):
                cell = tuple(map(as_distinct_key, cell))
            if max_size == 0:
                self._misses += 1
                return function(*arguments, **keywords)
            key: Hashable = (
                key_of(arguments, keywords, is_typed) if keywords or is_typed else arguments
            )
            if has_one_argument and type(arguments[0]) in (int, str):
                key = arguments[0]
            elif has_custom_hashes:
                key = HashedOnce(key)
            entry = table.get(key)
            if entry:
                self._hits += 1
                if max_size is not None:
                    table[key] = table.pop(key)
                add_record(SharedSite.CACHE_HIT, table, cell, entry[0])
                return entry[0]
            self._misses += 1
            value = function(*arguments, **keywords)
            table = self._table
            table[key] = (value, cell)
            add_record(SharedSite.CACHE_STORE, table, cell, value)
            if max_size is not None and len(table) > max_size:
                add_record(SharedSite.QUIET_SET, table, table.pop(next(iter(table)))[1], ABSENT)
            return value

        wrapper.__dict__.update(
            cache_clear=self.clear,
            cache_info=lambda: CacheInfo(self._hits, self._misses, max_size, len(self._table)),
            cache_parameters=lambda: {"maxsize": max_size, "typed": is_typed},
        )
        return functools.update_wrapper(wrapper, function)


class AddedMemo(Cache):
    """
    The memo that a request asks for. It takes any arguments, and is emptied before an outermost
    call unless nothing that the function depends on can have changed since the last one.
    """

    def __init__(self, function: FunctionType, log: Log, shared: AddedMemos) -> None:
        super().__init__(function, None, True, log)
        self._shared = shared

    def wrapper(self) -> Function:
        function = self._function
        shared = self._shared
        add_record = self._log.add_record

        def wrapper(*arguments: object, **keywords: object) -> object:
            if shared.depth == 0:
                shared.start_outermost_call(function, wrapper)
            table = self._table
            cell = tuple(map(shared.stand_in, self._cell_of(arguments, keywords)))
            key = (cell, *keywords)
            entry = table.get(key)
            if entry:
                add_record(SharedSite.CACHE_HIT, table, cell, entry[0])
                return entry[0]
            shared.clearers.add(self.clear)
            shared.depth += 1
            try:
                value = function(*arguments, **keywords)
            finally:
                shared.depth -= 1
            shared.note_result(value)
            table[key] = (value, cell)
            add_record(SharedSite.CACHE_STORE, table, cell, value)
            return value

        return functools.update_wrapper(wrapper, function)


class Caches:
    def __init__(self, log: Log, on_use: Callable[[], None]) -> None:
        self._log = log
        self._on_use = on_use
        self._caches: list[Cache] = []
        self._added_memos = AddedMemos()

    def install(self) -> None:
        def lru_cache(maxsize: int | Function | None = 128, typed: bool = False) -> Function:
            if callable(maxsize):
                return self._decorate(maxsize, 128, typed)
            if not (maxsize is None or isinstance(maxsize, int)):
                return real_lru_cache(maxsize, typed)
            max_size = None if maxsize is None else max(maxsize, 0)
            return lambda function: self._decorate(function, max_size, typed)

        functools.__dict__.update(lru_cache=lru_cache, cache=lru_cache(None))

    def _decorate(self, function: Function, max_size: int | None, is_typed: bool) -> Function:
        """The library's own functions keep the real cache."""
        if not isinstance(function, FunctionType) or function.__code__.co_filename != PROGRAM_FILE:
            return real_lru_cache(max_size, is_typed)(function)
        self._on_use()
        self._caches.append(Cache(function, max_size, is_typed, self._log))
        return self._caches[-1].wrapper()

    def with_added_memo(self, function: FunctionType) -> Function:
        self._on_use()
        self._caches.append(AddedMemo(function, self._log, self._added_memos))
        return self._caches[-1].wrapper()

    def clear(self) -> None:
        for cache in self._caches:
            cache.clear()

    def forget(self) -> None:
        self._caches.clear()
