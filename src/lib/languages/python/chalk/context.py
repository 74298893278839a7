"""What surrounds the node that is being rewritten. Its sites take their fields from this."""

import ast
from dataclasses import dataclass, replace
from typing import Self

from .scopes import Scope
from .sites import Site
from .syntax import (
    has_modulus,
    has_text_key,
    is_from_the_end,
    name_and_indices,
    names_in,
    subtracts_variable,
)


@dataclass(frozen=True)
class Context:
    scope: Scope
    # The site that will take the values logged here.
    statement: int = 0
    # The node is in an index or an argument, so a line of working does not show its value.
    is_hidden: bool = False
    # The node is in an index or a condition, so it selects the value and is no part of it.
    is_deciding: bool = False
    is_scaled: bool = False
    is_in_callback: bool = False
    # Which variables are logged: "all", "table-variables" or "none".
    logged_names: str = "all"
    # The node is in a test, so the variables that are not logged as values are logged as details.
    is_in_test: bool = False
    # Each `choice` site around the node, with the position of the option that the node is in.
    options: tuple[tuple[int, int], ...] = ()
    # The `aggregate` site that takes the node together with other values.
    aggregate: int = 0
    # The tests of the branches around the node, and of the early exits before it.
    guards: tuple[int, ...] = ()
    exits: tuple[int, ...] = ()
    # The variables in those tests.
    condition_variables: tuple[int, ...] = ()
    # Every test that must come out one way for the node to be reached, with that outcome.
    conditions: tuple[tuple[int, int], ...] = ()
    # The `iteration` sites of the outer loops around the node, and the count of all loops there.
    loops: tuple[int, ...] = ()
    loop_depth: int = 0
    # The node is in a function that logs `enter` and `leave`, which a generator does not.
    is_in_logged_call: bool = False
    is_in_constructor: bool = False

    def for_statement(self, site: Site) -> Self:
        """Makes the site a statement in this context, and returns the context of its expression."""
        site.statement = site.number
        site.guards = list(self.guards)
        site.exits = list(self.exits)
        site.condition_variables = list(self.condition_variables)
        site.conditions = list(self.conditions)
        site.loops = list(self.loops)
        site.options = list(self.options)
        site.aggregate = self.aggregate
        return replace(
            self,
            statement=site.number,
            is_hidden=False,
            is_deciding=False,
            is_in_callback=False,
            is_in_test=False,
            logged_names="all",
            options=(),
            aggregate=0,
        )

    def apply_to(self, site: Site) -> Site:
        site.statement = self.statement
        site.is_hidden = self.is_hidden
        site.is_deciding = self.is_deciding
        site.is_scaled = self.is_scaled
        site.is_in_callback = self.is_in_callback
        site.options = list(self.options)
        site.aggregate = self.aggregate
        return site

    def set_container(self, site: Site, node: ast.expr, extra_depth: int = 0) -> Site:
        """Tells a site its container, which lies `extra_depth` indices beyond those written."""
        site.name, indices = name_and_indices(node)
        site.variable = self.scope.variable(site.name) if site.name else 0
        site.depth = len(indices) + extra_depth
        parts = [
            part
            for index in indices
            for part in (index.elts if isinstance(index, ast.Tuple) else [index])
        ]
        site.indices = [next(iter(names_in(part)), "") for part in parts]
        site.loop_depth, site.is_index_computed = self.scope.loop_level_of(parts)
        site.is_from_end = bool(indices) and is_from_the_end(indices[-1])
        site.is_circular = any(map(has_modulus, indices))
        site.has_variable_offset = any(map(subtracts_variable, indices))
        if site.is_from_end or (indices and has_text_key(indices[-1])):
            site.access = "peek"
        return site

    def without_conditions(self) -> Self:
        return replace(self, guards=(), exits=(), condition_variables=(), conditions=())

    def if_outcome(self, test: Site, outcome: int) -> Self:
        return replace(self, conditions=(*self.conditions, (test.number, outcome)))

    def in_option(self, choice: Site, position: int) -> "Context":
        return replace(self, options=(*self.options, (choice.number, position)), aggregate=0)

    def in_index(self) -> Self:
        return replace(
            self,
            is_hidden=True,
            is_deciding=True,
            is_scaled=False,
            logged_names="none",
            aggregate=0,
        )

    def in_argument(self) -> Self:
        logged_names = "none" if self.logged_names == "none" else "table-variables"
        return replace(self, is_hidden=True, logged_names=logged_names, aggregate=0)
