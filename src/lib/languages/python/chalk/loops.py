"""Rewrites what a loop runs over, so that each element that it takes counts as a read."""

import ast
from dataclasses import replace
from typing import TYPE_CHECKING

from .context import Context
from .syntax import bounds_of, chain, copied_from, dotted, is_index, names_in, probe

if TYPE_CHECKING:
    from .expressions import Expressions


class Iteration:
    def __init__(self, expressions: "Expressions", around: Context, inside: Context) -> None:
        self._expressions = expressions
        self._names = expressions.names
        self._around = replace(around, statement=0, options=(), aggregate=0)
        self._inside = inside
        # The variables that will now hold elements of a container.
        self.walked: list[str] = []

    def _walk(
        self, way: str, target: ast.expr, node: ast.expr, box: ast.expr, *rest: ast.expr
    ) -> ast.expr:
        site = self._around.locate(self._expressions.sites.add("each", node), box, 1)
        site.statement = site.number
        site.loop_depth = self._inside.loop_depth
        site.is_index_computed = False
        site.binds = [self._inside.scope.variable(name) for name in names_in(target)]
        self.walked += names_in(target)
        container = self._expressions.container(site, box, self._around)
        return probe(way, site, container, *rest)

    def _through_view(self, target: ast.expr, node: ast.Call) -> ast.expr:
        """`dp.items()` and `dp.values()`, perhaps listed or sorted first."""
        view: ast.expr = node
        order: ast.expr = ast.Constant(None)
        is_ordered = self._names.is_builtin_call(node, "list", "tuple", "sorted")
        if is_ordered and len(node.args) == 1 and not node.keywords:
            view = node.args[0]
            order = node.func
        match view, target:
            case ast.Call(func=ast.Attribute(box, "items"), args=[]), ast.Tuple(elts=[_, value]):
                if (source := copied_from(box)) and dotted(source):
                    return self._walk("items_in_copy", value, node, source, node)
                return self._walk("items", value, node, box, order)
            case ast.Call(func=ast.Attribute(box, "values"), args=[]), _ if not is_ordered:
                return self._walk("each_value", target, node, box)
            case _:
                return node

    def rewrite(self, target: ast.expr, node: ast.expr) -> ast.expr:
        names = self._names
        parts = target.elts if isinstance(target, (ast.Tuple, ast.List)) else []
        match node:
            case ast.Call(args=[inner, *_]) if names.is_builtin_call(node, "enumerate"):
                node.args[0] = self.rewrite(parts[1] if len(parts) == 2 else target, inner)
            case ast.Call(args=inners) if names.is_builtin_call(node, "zip"):
                targets = parts if len(parts) == len(inners) else [target] * len(inners)
                node.args = [self.rewrite(*pair) for pair in zip(targets, inners, strict=True)]
            case ast.Call(args=[box]) if names.is_builtin_call(node, "reversed") and chain(box)[0]:
                return self._walk("backwards", target, node, box)
            case ast.Call() if (source := copied_from(node)) and dotted(source):
                return self._walk("each_in_copy", target, node, source, node)
            case ast.Call():
                return self._through_view(target, node)
            case ast.Subscript(value=box, slice=ast.Slice() as part) if chain(box)[0]:
                return self._walk("each_between", target, node, box, *bounds_of(part))
            case _ if chain(node)[0] and (not isinstance(node, ast.Subscript) or is_index(node)):
                return self._walk("each", target, node, node)
            case _:
                pass
        return node
