"""Rewrites what a loop runs over, so that each element that it takes counts as a read."""

import ast
from dataclasses import replace
from typing import TYPE_CHECKING

from .context import Context
from .sites import Sites
from .syntax import (
    bounds_of,
    called_name,
    copied_from,
    dotted_name,
    is_index,
    load,
    names_in,
    probe,
    root_name,
)

if TYPE_CHECKING:
    from .expressions import ExpressionRewriter


def counter_of(target: ast.expr | None) -> str:
    """The one variable that a loop sets, or an empty name."""
    return target.id if isinstance(target, ast.Name) else ""


def turn_probe(
    sites: Sites, loop: ast.expr | ast.stmt, target: ast.expr | None, depth: int
) -> ast.expr:
    """Logs that an inner loop begins a turn, with its counter."""
    site = sites.add("turn", loop)
    site.loop_depth = depth
    counter = counter_of(target)
    site.name = counter.strip("_")
    site.parameters = names_in(target) if target else []
    return probe("turn", site, load(counter) if site.name else ast.Constant(0))


def may_weigh_candidates(loop: ast.For | ast.While) -> bool:
    """Whether a loop's body tests, chooses or adds up, so that its turns must be told apart."""
    return any(
        isinstance(part, (ast.If, ast.IfExp, ast.AugAssign)) or called_name(part) in ("min", "max")
        for part in ast.walk(loop)
    )


class IterableRewriter:
    def __init__(
        self, expressions: "ExpressionRewriter", outside: Context, inside: Context
    ) -> None:
        self._expressions = expressions
        self._names = expressions.names
        self._outside = replace(outside, statement=0, options=(), aggregate=0)
        self._inside = inside
        # The variables that will now hold elements of a container.
        self.element_variables: list[str] = []

    def _each_probe(
        self, probe_name: str, target: ast.expr, node: ast.expr, iterable: ast.expr, *rest: ast.expr
    ) -> ast.expr:
        site = self._outside.set_container(self._expressions.sites.add("each", node), iterable, 1)
        site.statement = site.number
        site.loop_depth = self._inside.loop_depth
        site.is_index_computed = False
        site.binds = [self._inside.scope.variable(name) for name in names_in(target)]
        site.parameters = names_in(target)
        self.element_variables += names_in(target)
        container = self._expressions.container(site, iterable, self._outside)
        return probe(probe_name, site, container, *rest)

    def _dict_view(self, target: ast.expr, node: ast.Call) -> ast.expr:
        """Rewrites `dp.items()` and `dp.values()`. The items may be listed or sorted first."""
        view: ast.expr = node
        convert: ast.expr = ast.Constant(None)
        is_converted = self._names.is_builtin_call(node, "list", "tuple", "sorted")
        if is_converted and len(node.args) == 1 and not node.keywords:
            view = node.args[0]
            convert = node.func
        match view, target:
            case ast.Call(func=ast.Attribute(container, "items"), args=[]), ast.Tuple(
                elts=[_, value]
            ):
                source = copied_from(container)
                if source and dotted_name(source):
                    return self._each_probe("each_item_in_copy", value, node, source, node)
                return self._each_probe("each_item", value, node, container, convert)
            case ast.Call(func=ast.Attribute(container, "values"), args=[]), _ if not is_converted:
                return self._each_probe("each_value", target, node, container)
            case _:
                return node

    def rewrite(self, target: ast.expr, node: ast.expr) -> ast.expr:
        names = self._names
        parts = target.elts if isinstance(target, (ast.Tuple, ast.List)) else []
        match node:
            case ast.Call(args=[iterable, *_]) if names.is_builtin_call(node, "enumerate"):
                node.args[0] = self.rewrite(parts[1] if len(parts) == 2 else target, iterable)
            case ast.Call(args=iterables) if names.is_builtin_call(node, "zip"):
                targets = parts if len(parts) == len(iterables) else [target] * len(iterables)
                node.args = [self.rewrite(*pair) for pair in zip(targets, iterables, strict=True)]
            case ast.Call(args=[container]) if names.is_builtin_call(
                node, "reversed"
            ) and root_name(container):
                return self._each_probe("each_reversed", target, node, container)
            case ast.Call():
                source = copied_from(node)
                if source and dotted_name(source):
                    return self._each_probe("each_in_copy", target, node, source, node)
                return self._dict_view(target, node)
            case ast.Subscript(value=container, slice=ast.Slice() as part) if root_name(container):
                return self._each_probe("each_in_slice", target, node, container, *bounds_of(part))
            case _ if root_name(node) and (not isinstance(node, ast.Subscript) or is_index(node)):
                return self._each_probe("each", target, node, node)
            case _:
                pass
        return node
