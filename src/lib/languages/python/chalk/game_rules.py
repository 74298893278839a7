"""Asks the reader's `moves` for a position's moves, however it takes and gives them."""

import contextlib
import inspect
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from types import CodeType, FrameType, GeneratorType
from typing import cast

from .faults import Refused
from .game_returns import (
    check_returned,
    check_returned_by_generator,
    is_nothing,
    lines_that_cut_loops,
    quoted,
)
from .sites import FILE


class Rules:
    def __init__(self, moves: Callable[..., object], source: str) -> None:
        self._moves = moves
        self._cutting_lines = lines_that_cut_loops(source)
        # That of the latest call, which knows the line that it has yielded or returned from.
        self._frame: FrameType | None = None
        parameters = inspect.signature(moves).parameters.values()
        places = [
            one
            for one in parameters
            if one.kind in (one.POSITIONAL_ONLY, one.POSITIONAL_OR_KEYWORD)
        ]
        self._needed = [one.name for one in places if one.default is one.empty]
        self._takes_any = any(one.kind is one.VAR_POSITIONAL for one in parameters)
        self._most = sys.maxsize if self._takes_any else len(places)
        if self._most == 0:
            raise Refused("moves must take the position, as in def moves(n).", self._first_line)

    @property
    def _code(self) -> CodeType | None:
        code: CodeType | None = getattr(inspect.unwrap(self._moves), "__code__", None)
        return code if code and code.co_filename == FILE else None

    @property
    def _first_line(self) -> int:
        return self._code.co_firstlineno if self._code else 0

    @property
    def line(self) -> int:
        """The reader's line that gave the latest move, or 0."""
        if not self._frame or self._frame.f_code.co_filename != FILE:
            return 0
        return self._frame.f_lineno or 0

    @contextlib.contextmanager
    def watching_returns(self) -> Generator[None]:
        def note_frame(*_: object) -> None:
            self._frame = sys._getframe(1)

        tool = sys.monitoring.PROFILER_ID
        sys.monitoring.use_tool_id(tool, "chalk game")
        sys.monitoring.register_callback(tool, sys.monitoring.events.PY_RETURN, note_frame)
        if self._code:
            sys.monitoring.set_local_events(tool, self._code, sys.monitoring.events.PY_RETURN)
        try:
            yield
        finally:
            sys.monitoring.free_tool_id(tool)

    def can_take(self, position: object) -> bool:
        return len(self._needed) <= len(self._arguments_for(position)) <= self._most

    def _arguments_for(self, position: object) -> tuple[object, ...]:
        """`moves(a, b)` is given a tuple's items one by one."""
        if isinstance(position, tuple) and (len(self._needed) > 1 or self._takes_any):
            return cast(tuple[object, ...], position)
        return (cast(object, position),)

    def wrong_start(self, text: str) -> Refused:
        count = len(self._needed)
        example = " ".join(str(5 + 3 * place) for place in range(count))
        return Refused(
            f"moves({', '.join(self._needed)}) takes {count} values, so the start must have"
            f" {count}, such as {example}. It is {text}.",
            self._first_line,
        )

    def check_next(self, position: object, part: object) -> None:
        if not self.can_take(part):
            raise Refused(
                f"From {quoted(position)}, this gives the position {quoted(part)}, but"
                f" moves({', '.join(self._needed)}) takes {len(self._needed)} values."
                " Write each position as a tuple. A list stands for independent parts.",
                self.line,
            )

    def moves_from(self, position: object) -> Iterator[object]:
        self._frame = None
        given = self._moves(*self._arguments_for(position))
        if isinstance(given, GeneratorType):
            generator = cast("GeneratorType[object, None, object]", given)
            self._frame = generator.gi_frame
            returned = yield from generator
            check_returned_by_generator(returned, position, self.line)
        elif not is_nothing(given):
            check_returned(given, position, self.line, self.line in self._cutting_lines)
            yield from cast(Iterable[object], given)
