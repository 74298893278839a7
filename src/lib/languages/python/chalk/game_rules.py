"""Asks the reader's `moves` for a position's moves, however it takes and gives them."""

import contextlib
import inspect
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from types import CodeType, FrameType, GeneratorType
from typing import cast

from .faults import Refusal
from .game_returns import (
    check_returned,
    check_returned_by_generator,
    early_return_lines,
    means_no_moves,
    quoted,
)
from .sites import PROGRAM_FILE


class Rules:
    def __init__(self, moves: Callable[..., object], source: str) -> None:
        self._moves = moves
        self._early_return_lines = early_return_lines(source)
        # The frame of the latest call, which knows the line that it yielded or returned from.
        self._frame: FrameType | None = None
        parameters = inspect.signature(moves).parameters.values()
        positional = [
            parameter
            for parameter in parameters
            if parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD)
        ]
        self._required = [
            parameter.name for parameter in positional if parameter.default is parameter.empty
        ]
        self._has_star_arguments = any(
            parameter.kind is parameter.VAR_POSITIONAL for parameter in parameters
        )
        self._most_arguments = sys.maxsize if self._has_star_arguments else len(positional)
        if self._most_arguments == 0:
            raise Refusal("moves must take the position, as in def moves(n).", self._first_line)

    @property
    def _code(self) -> CodeType | None:
        code: CodeType | None = getattr(inspect.unwrap(self._moves), "__code__", None)
        return code if code and code.co_filename == PROGRAM_FILE else None

    @property
    def _first_line(self) -> int:
        return self._code.co_firstlineno if self._code else 0

    @property
    def line(self) -> int:
        """The reader's line that gave the latest move, or 0."""
        if not self._frame or self._frame.f_code.co_filename != PROGRAM_FILE:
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
        return len(self._required) <= len(self._arguments_for(position)) <= self._most_arguments

    def _arguments_for(self, position: object) -> tuple[object, ...]:
        """`moves(a, b)` is given a tuple's items one by one."""
        if isinstance(position, tuple) and (len(self._required) > 1 or self._has_star_arguments):
            return cast(tuple[object, ...], position)
        return (cast(object, position),)

    def wrong_start(self, text: str) -> Refusal:
        count = len(self._required)
        example = " ".join(str(5 + 3 * index) for index in range(count))
        return Refusal(
            f"moves({', '.join(self._required)}) takes {count} values, so the start must have"
            f" {count}, such as {example}. It is {text}.",
            self._first_line,
        )

    def check_next(self, position: object, part: object) -> None:
        if not self.can_take(part):
            raise Refusal(
                f"From {quoted(position)}, this gives the position {quoted(part)}, but"
                f" moves({', '.join(self._required)}) takes {len(self._required)} values."
                " Write each position as a tuple. A list stands for independent parts.",
                self.line,
            )

    def moves_from(self, position: object) -> Iterator[object]:
        self._frame = None
        result = self._moves(*self._arguments_for(position))
        if isinstance(result, GeneratorType):
            generator = cast("GeneratorType[object, None, object]", result)
            self._frame = generator.gi_frame
            returned = yield from generator
            check_returned_by_generator(returned, position, self.line)
        elif not means_no_moves(result):
            check_returned(result, position, self.line, self.line in self._early_return_lines)
            yield from cast(Iterable[object], result)
