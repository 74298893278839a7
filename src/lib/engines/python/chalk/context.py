"""Where in a program the rewriting stands."""

import ast
from dataclasses import dataclass, replace
from typing import Self

from .sites import Site


@dataclass(frozen=True)
class Context:
    # The site that will take the values logged here.
    statement: int = 0
    # Inside an index or an argument: it counts, but has no place of its own in the line shown.
    hidden: bool = False
    # Which variables are logged: "all", "carriers" or "none".
    names: str = "all"
    # For each min or max around, which of its arguments this is in.
    options: tuple[tuple[int, int], ...] = ()
    # The min or max that this is gathered by.
    within: int = 0
    # The tests of the branches around, and of the early exits before.
    guards: tuple[int, ...] = ()
    exits: tuple[int, ...] = ()
    # The variables in those tests.
    watched: tuple[str, ...] = ()
    loops: tuple[int, ...] = ()
    # The variables that belong to an outer scope.
    shared: frozenset[str] = frozenset()
    has_frame: bool = False

    def for_statement(self, site: Site) -> Self:
        """Tells the site what it lies under, and gives the context of its expression."""
        site.statement = site.number
        site.guards, site.exits = list(self.guards), list(self.exits)
        site.watched, site.loops = list(self.watched), list(self.loops)
        site.options, site.within = list(self.options), self.within
        return replace(self, statement=site.number, hidden=False, names="all", options=(), within=0)

    def mark(self, site: Site) -> Site:
        site.statement, site.hidden = self.statement, self.hidden
        site.options, site.within = list(self.options), self.within
        return site

    def in_index(self) -> Self:
        return replace(self, hidden=True, names="none", within=0)

    def in_argument(self) -> Self:
        return replace(self, hidden=True, names="none" if self.names == "none" else "carriers")


def leaves(body: list[ast.stmt]) -> bool:
    return isinstance(body[-1], (ast.Continue, ast.Break, ast.Return))
