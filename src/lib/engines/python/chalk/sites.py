"""The places in a program that log events. `reply.ts` says what each field means to its reader."""

import ast
from dataclasses import dataclass, field
from enum import IntEnum

# The name that the reader's program is compiled under.
FILE = "main.py"


class Fixed(IntEnum):
    """Events that come from no one place. They are the first sites, with their names as roles."""

    HIT = 0
    STORE = 1
    FALL = 2
    STRIP = 3
    CHILD = 4
    FILL = 5
    INITIAL = 6
    TITLE = 7


@dataclass
class Site:
    role: str
    number: int = 0
    line: int = 0
    span: tuple[int, int] = (0, 0)
    statement: int = 0
    name: str = ""
    depth: int = 0
    operator: str = ""
    takes: str = "all"
    within: int = 0
    last: int = 0
    hidden: bool = False
    deliberate: bool = False
    carries: bool = False
    shared: bool = False
    indices: list[str] = field(default_factory=list[str])
    into: list[str] = field(default_factory=list[str])
    options: list[tuple[int, int]] = field(default_factory=list[tuple[int, int]])
    guards: list[int] = field(default_factory=list[int])
    exits: list[int] = field(default_factory=list[int])
    watched: list[str] = field(default_factory=list[str])
    loops: list[int] = field(default_factory=list[int])


def units(text: str) -> int:
    """A text's length as JavaScript counts it."""
    return len(text.encode("utf-16-le")) // 2


class Sites:
    def __init__(self, source: str) -> None:
        self.all = [Site(fixed.name.lower(), fixed) for fixed in Fixed]
        self._lines = [line.encode() for line in source.split("\n")]
        self._starts = [0]
        for line in source.split("\n"):
            self._starts.append(self._starts[-1] + units(line) + 1)

    def _offset(self, line: int, column: int) -> int:
        return self._starts[line - 1] + units(self._lines[line - 1][:column].decode())

    def add(self, role: str, node: ast.expr | ast.stmt) -> Site:
        start = self._offset(node.lineno, node.col_offset)
        end = self._offset(node.end_lineno or node.lineno, node.end_col_offset or 0)
        self.all.append(Site(role, len(self.all), node.lineno, (start, end)))
        return self.all[-1]
