"""The places in a program that log events. `site.ts` says what each field means to its reader."""

import ast
from dataclasses import dataclass, field
from enum import IntEnum

# The names that the reader's program and its Call are compiled under.
FILE = "main.py"
CALL_FILE = "<call>"
# A longer tuple is data, and its parts are not told apart.
MOST_TUPLE_PARTS = 16


class Fixed(IntEnum):
    """Events that come from no one place. They are the first sites, with their names as roles."""

    HIT = 0
    STORE = 1
    FALL = 2
    SET = 3
    FORGET = 4
    CALL_BEGINS = 5
    CONTAINER = 6
    FILL = 7
    INITIAL = 8


@dataclass
class Site:
    role: str
    number: int = 0
    line: int = 0
    span: tuple[int, int] = (0, 0)
    statement: int = 0
    name: str = ""
    variable: int = 0
    scope: int = 0
    depth: int = 0
    via: int = 0
    level: int = 0
    operator: str = ""
    takes: str = "all"
    within: int = 0
    last: int = 0
    unpacked_part: int = 0
    hidden: bool = False
    decides: bool = False
    deliberate: bool = False
    carries: bool = False
    is_field: bool = False
    is_scaled: bool = False
    is_loose: bool = False
    is_in_lambda: bool = False
    indices: list[str] = field(default_factory=list[str])
    parameters: list[str] = field(default_factory=list[str])
    into: list[int] = field(default_factory=list[int])
    options: list[tuple[int, int]] = field(default_factory=list[tuple[int, int]])
    tuple_parts: list[tuple[int, int, int]] = field(default_factory=list[tuple[int, int, int]])
    guards: list[int] = field(default_factory=list[int])
    exits: list[int] = field(default_factory=list[int])
    watched: list[int] = field(default_factory=list[int])
    loops: list[int] = field(default_factory=list[int])


def units(text: str) -> int:
    """A text's length as JavaScript counts it."""
    return len(text.encode("utf-16-le")) // 2


class Sites:
    def __init__(self, source: str) -> None:
        self.all = [Site(fixed.name.lower(), int(fixed)) for fixed in Fixed]
        # By variable: the scope whose calls each have their own. Variable 0 is no variable.
        self.owners = [0]
        self._lines = [line.encode() for line in source.split("\n")]
        self._starts = [0]
        for line in source.split("\n"):
            self._starts.append(self._starts[-1] + units(line) + 1)

    def _offset(self, line: int, column: int) -> int:
        """The Call is on line 0, and has no place in the program's text."""
        return line and self._starts[line - 1] + units(self._lines[line - 1][:column].decode())

    def _span(self, node: ast.expr | ast.stmt | ast.ExceptHandler) -> tuple[int, int]:
        start = self._offset(node.lineno, node.col_offset)
        end = self._offset(node.end_lineno or node.lineno, node.end_col_offset or 0)
        return start, end

    def add(self, role: str, node: ast.expr | ast.stmt | ast.ExceptHandler) -> Site:
        self.all.append(Site(role, len(self.all), node.lineno, self._span(node)))
        return self.all[-1]

    def tuple_parts(self, value: ast.expr) -> list[tuple[int, int, int]]:
        """The place and the span of each part, if the value is a tuple that is written out."""
        if isinstance(value, ast.IfExp):
            one = self.tuple_parts(value.body)
            other = self.tuple_parts(value.orelse)
            parts = one + other if len(one) == len(other) else []
        elif isinstance(value, ast.Tuple) and ast.Starred not in map(type, value.elts):
            parts = [(place, *self._span(part)) for place, part in enumerate(value.elts)]
        else:
            parts = []
        return parts if len(parts) <= MOST_TUPLE_PARTS else []

    def add_variable(self, owner: int) -> int:
        self.owners.append(owner)
        return len(self.owners) - 1
