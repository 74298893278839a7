"""The places in a program that write records. `program/log/site.ts` explains each field."""

import ast
import contextlib
import io
import tokenize
from dataclasses import dataclass, field
from enum import IntEnum

# The names that the reader's program and its Call are compiled under.
PROGRAM_FILE = "main.py"
CALL_FILE = "<call>"
# A longer tuple is data, and its parts are not told apart.
MOST_TUPLE_PARTS = 16


class SharedSite(IntEnum):
    """The first sites, for records that belong to no one place. Their names are their roles."""

    NONE = 0
    CACHE_HIT = 1
    CACHE_RESULT = 2
    CACHE_STORE = 3
    MISSING = 4
    SET = 5
    QUIET_SET = 6
    FORGET = 7
    START = 8


@dataclass
class Site:
    role: str
    number: int = 0
    line: int = 0
    span: tuple[int, int] = (0, 0)
    statement: int = 0
    name: str = ""
    label: str = ""
    variable: int = 0
    is_field: bool = False
    is_item: bool = False
    binds: list[int] = field(default_factory=list[int])

    depth: int = 0
    indices: list[str] = field(default_factory=list[str])
    row_site: int = 0
    access: str = "index"
    loop_depth: int = 0
    is_index_computed: bool = False
    is_from_end: bool = False
    is_circular: bool = False
    has_variable_offset: bool = False
    is_append: bool = False
    has_default: bool = False

    is_hidden: bool = False
    is_deciding: bool = False
    is_scaled: bool = False
    is_in_callback: bool = False
    selects: str | None = None
    options: list[tuple[int, int]] = field(default_factory=list[tuple[int, int]])
    aggregate: int = 0
    branches: list[tuple[int, int]] = field(default_factory=list[tuple[int, int]])
    comparison: str = ""
    sides: list[tuple[int, int]] = field(default_factory=list[tuple[int, int]])

    is_detail: bool = False
    target: tuple[int, int] = (0, 0)
    clears: str = "all"
    may_come_from_table: bool = False
    operator: str = ""
    old_value: int = 0
    needs_brackets: bool = False
    leading_variable: int = 0
    tuple_parts: list[tuple[int, int, int]] = field(default_factory=list[tuple[int, int, int]])
    unpacked_part: int = 0
    position: int | None = None
    guards: list[int] = field(default_factory=list[int])
    exits: list[int] = field(default_factory=list[int])
    conditions: list[tuple[int, int]] = field(default_factory=list[tuple[int, int]])
    condition_variables: list[int] = field(default_factory=list[int])
    loops: list[int] = field(default_factory=list[int])

    source: int = 0
    is_at_end: bool = False
    loop: int = 0
    scope: int = 0
    parameters: list[str] = field(default_factory=list[str])
    effect: str | None = None


def utf16_length(text: str) -> int:
    """A text's length as JavaScript counts it."""
    return len(text.encode("utf-16-le")) // 2


class Sites:
    def __init__(self, source: str) -> None:
        self.all = [
            Site(shared.name.lower().replace("_", "-"), int(shared)) for shared in SharedSite
        ]
        # The scope of each variable, by the variable's number. Variable 0 is no variable.
        self.variable_scopes = [0]
        # The variables whose bits are the members of a set.
        self.mask_names: set[str] = set()
        self._docstring_lines: list[tuple[int, int]] = []
        self._lines = [line.encode() for line in source.split("\n")]
        self._source = source
        self._line_starts = [0]
        for line in source.split("\n"):
            self._line_starts.append(self._line_starts[-1] + utf16_length(line) + 1)

    def _offset(self, line: int, column: int) -> int:
        """The Call is on line 0, and has no place in the program's text."""
        if line == 0:
            return 0
        return self._line_starts[line - 1] + utf16_length(self._lines[line - 1][:column].decode())

    def span_of(self, node: ast.expr | ast.stmt | ast.ExceptHandler) -> tuple[int, int]:
        start = self._offset(node.lineno, node.col_offset)
        end = self._offset(node.end_lineno or node.lineno, node.end_col_offset or 0)
        return start, end

    def add(self, role: str, node: ast.expr | ast.stmt | ast.ExceptHandler) -> Site:
        self.all.append(Site(role, len(self.all), node.lineno, self.span_of(node)))
        return self.all[-1]

    def leading_variable(self, site: Site) -> int:
        """
        The `variable` site that a statement's value begins with, or 0. Once the value has been
        rewritten, its first site is the one numbered `site.number + 1`.
        """
        following = site.number + 1
        if following < len(self.all) and self.all[following].role == "variable":
            return following
        return 0

    def comments(self) -> list[tuple[int, int]]:
        spans: list[tuple[int, int]] = []
        with contextlib.suppress(tokenize.TokenError, SyntaxError):
            for token in tokenize.generate_tokens(io.StringIO(self._source).readline):
                if token.type == tokenize.COMMENT:
                    # A comment runs to the end of its line.
                    end = self._line_starts[token.start[0]] - 1
                    spans.append((end - utf16_length(token.string), end))
        return spans + self._docstring_lines

    def add_docstring(self, node: ast.Expr) -> None:
        """A text that stands alone as a statement counts as a comment on each of its lines."""
        start, end = self.span_of(node)
        breaks = self._line_starts[node.lineno : node.end_lineno]
        ends = [*(line_start - 1 for line_start in breaks), end]
        self._docstring_lines += zip([start, *breaks], ends, strict=True)

    def tuple_parts(self, value: ast.expr) -> list[tuple[int, int, int]]:
        """The position and the span of each part, if the value is a tuple that is written out."""
        if isinstance(value, ast.IfExp):
            if_true = self.tuple_parts(value.body)
            if_false = self.tuple_parts(value.orelse)
            parts = if_true + if_false if len(if_true) == len(if_false) else []
        elif isinstance(value, ast.Tuple) and ast.Starred not in map(type, value.elts):
            parts = [(position, *self.span_of(part)) for position, part in enumerate(value.elts)]
        else:
            parts = []
        return parts if len(parts) <= MOST_TUPLE_PARTS else []

    def add_variable(self, scope: int) -> int:
        self.variable_scopes.append(scope)
        return len(self.variable_scopes) - 1
