"""Gives each variable a number, so that two which only share a name are not taken for one."""

import ast
from collections import Counter
from collections.abc import Iterable

from .sites import Sites
from .syntax import names_in, nodes_in_scope


def parameters_in(arguments: ast.arguments) -> list[str]:
    return [node.arg for node in ast.iter_child_nodes(arguments) if isinstance(node, ast.arg)]


def local_variables_in(owner: ast.AST) -> Counter[str]:
    """Counts the stores to each local variable of a function, leaving out comprehensions' own."""
    stores = Counter[str]()
    outer_names: list[str] = []
    for node in nodes_in_scope(owner):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            stores[node.id] += 1
        elif isinstance(node, ast.comprehension):
            stores.subtract(names_in(node.target))
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            outer_names += node.names
    if isinstance(owner, ast.FunctionDef):
        stores.update(parameters_in(owner.args))
    return Counter(
        {name: count for name, count in stores.items() if count and name not in outer_names}
    )


class Scope:
    """A module, a function, a comprehension or a lambda. The last two share a function's number."""

    def __init__(
        self, sites: Sites, outer: "Scope | None", number: int, names: Iterable[str]
    ) -> None:
        self.number = number
        self._sites = sites
        self._outer = outer
        self._variables = {name: sites.add_variable(number) for name in names}
        # For each variable: how many loops were around its latest value, and if that was computed.
        self._levels: dict[str, tuple[int, bool]] = {}
        # The variables that some statement so far has given a value that may come from a table.
        self.logged_variables: set[str] = set()

    def of_function(self, function: ast.FunctionDef, number: int) -> "Scope":
        return Scope(self._sites, self, number, local_variables_in(function))

    def inner_scope(self, names: Iterable[str]) -> "Scope":
        inner = Scope(self._sites, self, self.number, names)
        inner._levels = dict(self._levels)
        return inner

    def variable(self, name: str) -> int:
        if name in self._variables:
            return self._variables[name]
        if self._outer:
            return self._outer.variable(name)
        return self._variables.setdefault(name, self._sites.add_variable(0))

    def set_loop_level(self, names: Iterable[str], loop_depth: int, is_computed: bool) -> None:
        self._levels |= dict.fromkeys(names, (loop_depth, is_computed))

    def loop_level_of(self, indices: Iterable[ast.expr]) -> tuple[int, bool]:
        """The depth of the innermost loop that moves a cell, and whether an index is worked out."""
        depth = 0
        is_computed = False
        for index in indices:
            is_computed |= not isinstance(index, (ast.Name, ast.Constant))
            for name in names_in(index):
                variable_depth, is_variable_computed = self._levels.get(name, (0, False))
                depth = max(depth, variable_depth)
                is_computed |= is_variable_computed
        return depth, is_computed
