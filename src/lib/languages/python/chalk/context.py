"""Where in a program the rewriting stands."""

import ast
from dataclasses import dataclass, replace
from typing import Self

from .scopes import Scope
from .sites import Site
from .syntax import chain, is_from_the_end, names_in


@dataclass(frozen=True)
class Context:
    scope: Scope
    # The site that will take the values logged here.
    statement: int = 0
    # Inside an index or an argument: it counts, but has no place of its own in the line shown.
    hidden: bool = False
    # Inside an index or a condition: it chooses the value, and is no part of it.
    decides: bool = False
    is_scaled: bool = False
    is_in_lambda: bool = False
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
    watched: tuple[int, ...] = ()
    # The outer loops around, and how many loops of any kind there are.
    loops: tuple[int, ...] = ()
    loop_depth: int = 0
    has_frame: bool = False
    is_in_constructor: bool = False

    def for_statement(self, site: Site) -> Self:
        """Tells the site what it lies under, and gives the context of its expression."""
        site.statement = site.number
        site.guards = list(self.guards)
        site.exits = list(self.exits)
        site.watched = list(self.watched)
        site.loops = list(self.loops)
        site.options = list(self.options)
        site.within = self.within
        return replace(
            self,
            statement=site.number,
            hidden=False,
            decides=False,
            is_in_lambda=False,
            names="all",
            options=(),
            within=0,
        )

    def mark(self, site: Site) -> Site:
        site.statement = self.statement
        site.hidden = self.hidden
        site.decides = self.decides
        site.is_scaled = self.is_scaled
        site.is_in_lambda = self.is_in_lambda
        site.options = list(self.options)
        site.within = self.within
        return site

    def locate(self, site: Site, node: ast.expr, further: int = 0) -> Site:
        """Tells a site which container it reaches, `further` indices beyond those written."""
        site.name, indices = chain(node)
        site.variable = self.scope.variable(site.name) if site.name else 0
        site.depth = len(indices) + further
        parts = [
            part
            for index in indices
            for part in (index.elts if isinstance(index, ast.Tuple) else [index])
        ]
        site.indices = [next(iter(names_in(part)), "") for part in parts]
        site.level = self.scope.level_of(parts)
        site.deliberate = bool(indices) and is_from_the_end(indices[-1])
        return site

    def without_conditions(self) -> Self:
        return replace(self, guards=(), exits=(), watched=())

    def in_index(self) -> Self:
        return replace(self, hidden=True, decides=True, is_scaled=False, names="none", within=0)

    def in_argument(self) -> Self:
        names = "none" if self.names == "none" else "carriers"
        return replace(self, hidden=True, names=names, within=0)
