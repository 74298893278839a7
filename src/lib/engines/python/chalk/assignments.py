"""Rewrites the statements that store a value: in a cell, in a variable, or at a list's end."""

import ast
from collections.abc import Iterator

from .context import Context
from .expressions import Expressions
from .names import bound_by
from .sites import Site
from .syntax import PREFIX, dotted, is_index, load, locate, logged, probe


def held(number: int | str, value: ast.expr) -> tuple[ast.stmt, ast.expr]:
    """A statement that puts a value in a hidden variable, and that variable."""
    name = f"{PREFIX}{number}"
    return ast.Assign([ast.Name(name, ast.Store())], value), load(name)


class Assignments:
    def __init__(self, expressions: Expressions) -> None:
        self.expressions = expressions
        self.sites, self.names = expressions.sites, expressions.names

    def matters(self, target: ast.expr) -> bool:
        has_cell = any(isinstance(part, ast.Subscript) for part in ast.walk(target))
        return has_cell or not self.names.carriers.isdisjoint(bound_by(target))

    def _site(self, target: ast.expr, value: ast.expr, context: Context) -> Site:
        is_cell = isinstance(target, ast.Subscript)
        site = locate(self.sites.add("write" if is_cell else "assign", value), target)
        context.for_statement(site)
        site.shared = isinstance(target, ast.Attribute) or site.name in context.shared
        site.carries = self.names.carries(value) or bool(site.guards or site.exits or site.watched)
        return site

    def _store(
        self, site: Site, target: ast.expr, value: ast.expr, context: Context
    ) -> list[ast.stmt]:
        if not isinstance(target, ast.Subscript):
            return [ast.Assign([target], probe("value", site, value))]
        if isinstance(target.slice, ast.Slice):
            site.role = "splice"
            box = self.expressions.container(target.value, context)
            bounds = self.expressions.bounds(target.slice, context)
            return [ast.Expr(probe("splice", site, value, box, *bounds))]
        if not is_index(target):
            return [ast.Assign([target], value)]
        path = self.expressions.path(target, context)
        return [ast.Expr(probe("write" if len(path) == 2 else "write_two", site, value, *path))]

    def assign(self, targets: list[ast.expr], value: ast.expr, context: Context) -> list[ast.stmt]:
        match targets, value:
            case [ast.Tuple(elts=parts)], ast.Tuple(elts=values) if len(parts) == len(values):
                if not any(isinstance(one, (ast.Starred, ast.Tuple, ast.List)) for one in parts):
                    if not any(isinstance(one, ast.Starred) for one in values):
                        return self._side_by_side(parts, values, context)
            case [ast.Name() | ast.Attribute() | ast.Subscript() as target], _:
                site = self._site(target, value, context)
                inner = context.for_statement(site)
                return self._store(site, target, self._value(target, value, inner), inner)
            case _:
                pass
        return self._shared_out(targets, value, context)

    def _value(self, target: ast.expr, value: ast.expr, context: Context) -> ast.expr:
        return self.expressions.stored(value, context, dotted(target))

    def _side_by_side(
        self, targets: list[ast.expr], values: list[ast.expr], context: Context
    ) -> list[ast.stmt]:
        """`a, dp[j] = x, y`: two statements, which find both values and then store them."""
        finding: list[ast.stmt] = []
        storing: list[ast.stmt] = []
        for target, value in zip(targets, values, strict=True):
            site = self._site(target, value, context)
            site.takes = "all" if target is targets[-1] else "own"
            inner = context.for_statement(site)
            statement, variable = held(site.number, self._value(target, value, inner))
            finding.append(statement)
            storing += self._store(site, target, variable, inner)
        return finding + storing

    def _shared_out(
        self, targets: list[ast.expr], value: ast.expr, context: Context
    ) -> list[ast.stmt]:
        """`dp[n] = best = x` and `a, b = x`: every target comes from all that the value read."""
        found: list[tuple[Site, ast.expr]] = []

        def stand_in(target: ast.expr) -> ast.expr:
            if isinstance(target, (ast.Tuple, ast.List)):
                return ast.Tuple([stand_in(part) for part in target.elts], ast.Store())
            if isinstance(target, ast.Starred):
                return ast.Starred(stand_in(target.value), ast.Store())
            site = self._site(target, value, context)
            site.takes = "copy"
            found.append((site, target))
            return ast.Name(f"{PREFIX}{site.number}", ast.Store())

        stand_ins = [stand_in(target) for target in targets]
        last = found[-1][0]
        inner = context.for_statement(last)
        last.takes = "all"
        statements: list[ast.stmt] = [ast.Assign(stand_ins, self._value(targets[0], value, inner))]
        for site, target in found:
            site.statement = last.number
            statements += self._store(site, target, load(f"{PREFIX}{site.number}"), inner)
        return statements

    def augment(self, node: ast.AugAssign, context: Context) -> Iterator[ast.stmt]:
        target = node.target
        site = self._site(target, node.value, context)
        blank = ast.AugAssign(load("_"), node.op, load("_"))
        site.operator, site.carries = ast.unparse(blank).split()[1][:-1], True
        inner = context.for_statement(site)
        # The old value stands first in the line that is shown, so its site comes first.
        old = inner.mark(self.sites.add("read" if site.role == "write" else "name", target))
        locate(old, target)
        if isinstance(target, ast.Subscript):
            keeping_box, box = held("box", self.expressions.container(target.value, inner))
            keeping_key, key = held("key", self.expressions.rewrite(target.slice, inner.in_index()))
            reading, cell = held("cell", probe("read", old, box, key))
            value = self.expressions.rewrite(node.value, inner)
            updating = ast.AugAssign(ast.Name(f"{PREFIX}cell", ast.Store()), node.op, value)
            yield from (keeping_box, keeping_key, reading, updating)
            yield ast.Expr(probe("write", site, cell, box, key))
        elif isinstance(node.op, ast.Add) and isinstance(node.value, (ast.List, ast.ListComp)):
            node.value = self.expressions.stored(node.value, inner, "")
            site.role, site.depth = "extend", 1
            yield from (node, ast.Expr(probe("extended", site, load(site.name))))
        else:
            node.value = self.expressions.rewrite(node.value, inner)
            variable = load(site.name)
            yield from (
                logged(old, variable),
                node,
                logged(site, variable),
            )

    def augment_attribute(self, node: ast.AugAssign, context: Context) -> ast.stmt:
        """`self.total += x`. To read the attribute again could run code, so it is not followed."""
        site = self._site(node.target, node.value, context)
        site.role = "use"
        node.value = probe(
            "value", site, self.expressions.rewrite(node.value, context.for_statement(site))
        )
        return node

    def append(self, box: ast.expr, value: ast.expr, context: Context) -> ast.expr:
        site = self._site(ast.Subscript(box, ast.Constant(0), ast.Store()), value, context)
        site.operator = "append"
        inner = context.for_statement(site)
        container = self.expressions.container(box, inner)
        return probe("append", site, container, self.expressions.stored(value, inner, ""))
