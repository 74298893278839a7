"""Where in a program the rewriting stands."""

import ast
from dataclasses import dataclass, replace
from typing import Self

from .scopes import Scope
from .sites import Site
from .syntax import chain, has_modulus, has_text_key, is_from_the_end, names_in, subtracts_variable


@dataclass(frozen=True)
class Context:
    scope: Scope
    # The site that will take the values logged here.
    statement: int = 0
    # Inside an index or an argument: it counts, but has no place of its own in the line shown.
    is_hidden: bool = False
    # Inside an index or a condition: it chooses the value, and is no part of it.
    is_deciding: bool = False
    is_scaled: bool = False
    is_in_callback: bool = False
    # Which variables are logged: "all", "carriers" or "none".
    names: str = "all"
    # For each min or max around, which of its arguments this is in.
    options: tuple[tuple[int, int], ...] = ()
    # The min or max that this is gathered by.
    aggregate: int = 0
    # The tests of the branches around, and of the early exits before.
    guards: tuple[int, ...] = ()
    exits: tuple[int, ...] = ()
    # The variables in those tests.
    condition_variables: tuple[int, ...] = ()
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
        site.condition_variables = list(self.condition_variables)
        site.loops = list(self.loops)
        site.options = list(self.options)
        site.aggregate = self.aggregate
        return replace(
            self,
            statement=site.number,
            is_hidden=False,
            is_deciding=False,
            is_in_callback=False,
            names="all",
            options=(),
            aggregate=0,
        )

    def mark(self, site: Site) -> Site:
        site.statement = self.statement
        site.is_hidden = self.is_hidden
        site.is_deciding = self.is_deciding
        site.is_scaled = self.is_scaled
        site.is_in_callback = self.is_in_callback
        site.options = list(self.options)
        site.aggregate = self.aggregate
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
        site.loop_depth, site.is_index_computed = self.scope.level_of(parts)
        site.is_from_end = bool(indices) and is_from_the_end(indices[-1])
        site.is_circular = any(map(has_modulus, indices))
        site.has_variable_offset = any(map(subtracts_variable, indices))
        if site.is_from_end or (indices and has_text_key(indices[-1])):
            site.access = "peek"
        return site

    def without_conditions(self) -> Self:
        return replace(self, guards=(), exits=(), condition_variables=())

    def in_index(self) -> Self:
        return replace(
            self, is_hidden=True, is_deciding=True, is_scaled=False, names="none", aggregate=0
        )

    def in_argument(self) -> Self:
        names = "none" if self.names == "none" else "carriers"
        return replace(self, is_hidden=True, names=names, aggregate=0)
