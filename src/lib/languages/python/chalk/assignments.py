"""Rewrites the statements that store a value: in a cell, in a variable, or at a list's end."""

import ast
from collections.abc import Iterator

from .context import Context
from .expressions import Expressions
from .names import bound_by
from .sites import Site
from .syntax import (
    PREFIX,
    bounds_of,
    dotted,
    held,
    is_index,
    is_private,
    load,
    logged,
    probe,
    site_that_makes,
)

# The operators that change a container in place, with their names in the `operator` module.
IN_PLACE: dict[type[ast.operator], str] = {
    ast.Add: "iadd",
    ast.Sub: "isub",
    ast.Mult: "imul",
    ast.BitOr: "ior",
    ast.BitAnd: "iand",
    ast.BitXor: "ixor",
}


def needs_brackets(operator: ast.operator, value: ast.expr) -> bool:
    """Whether `x -= value` means something else when written out as `x - value`."""
    is_sum = isinstance(value, ast.BinOp) and isinstance(value.op, (ast.Add, ast.Sub))
    if is_sum and isinstance(operator, ast.Add):
        return False
    written_out = ast.unparse(ast.BinOp(load("_"), operator, value))
    return not written_out.endswith(f" {ast.unparse(value)}")


class Assignments:
    def __init__(self, expressions: Expressions) -> None:
        self.expressions = expressions
        self.sites = expressions.sites
        self.names = expressions.names

    def matters(self, target: ast.expr) -> bool:
        has_place = any(isinstance(one, (ast.Subscript, ast.Attribute)) for one in ast.walk(target))
        bound = set(bound_by(target))
        return has_place or bool(bound & self.names.carriers or bound & self.names.indexed)

    def _site(self, target: ast.expr, value: ast.expr, context: Context) -> Site:
        is_cell = isinstance(target, ast.Subscript)
        site = context.locate(self.sites.add("write" if is_cell else "assign", value), target)
        context.for_statement(site)
        if isinstance(target, ast.Attribute) and not is_private(target):
            site.is_field = True
        site.may_come_from_table = self.names.carries(value) or bool(
            site.guards or site.exits or site.condition_variables
        )
        return site

    def _store(
        self, site: Site, target: ast.expr, value: ast.expr, context: Context
    ) -> list[ast.stmt]:
        expressions = self.expressions
        if isinstance(target, ast.Attribute) and site.is_field:
            way = "add_attribute" if context.is_in_constructor else "set_attribute"
            owner = expressions.container(site, target.value, context)
            return [ast.Expr(probe(way, site, value, owner, ast.Constant(target.attr)))]
        if not isinstance(target, ast.Subscript):
            context.scope.bound.add(site.name)
            return [ast.Assign([target], probe("value", site, value))]
        if isinstance(target.slice, ast.Slice):
            site.role = "change"
            site.source = site_that_makes(value)
            box = expressions.container(site, target.value, context)
            is_built = isinstance(value, ast.Call) and dotted(value.func) == f"{PREFIX}built"
            bounds = expressions.bounds(target.slice, context)
            return [ast.Expr(probe("splice", site, ast.Constant(is_built), value, box, *bounds))]
        if not is_index(target):
            return [ast.Assign([target], value)]
        site.leading_variable = self.sites.leading_variable(site)
        path = expressions.path(site, target, context)
        return [ast.Expr(probe("write" if len(path) == 2 else "write_two", site, value, *path))]

    def assign(self, targets: list[ast.expr], value: ast.expr, context: Context) -> list[ast.stmt]:
        match targets, value:
            case [ast.Tuple(elts=parts)], ast.Tuple(elts=values) if len(parts) == len(values):
                is_flat = {ast.Starred, ast.Tuple, ast.List}.isdisjoint(map(type, parts))
                if is_flat and ast.Starred not in map(type, values):
                    return self._side_by_side(parts, values, context)
            case [ast.Name() | ast.Attribute() | ast.Subscript() as target], _:
                site = self._site(target, value, context)
                site.tuple_parts = self.sites.tuple_parts(value)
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
            site.clears = "all" if target is targets[-1] else "own"
            inner = context.for_statement(site)
            statement, variable = held(site.number, self._value(target, value, inner))
            finding.append(statement)
            storing += self._store(site, target, variable, inner)
        return finding + storing

    def _shared_out(
        self, targets: list[ast.expr], value: ast.expr, context: Context
    ) -> list[ast.stmt]:
        """`dp[n] = best = x` and `a, b = x`: each target gets a copy of what the value read."""
        found: list[tuple[Site, ast.expr]] = []

        def stand_in(target: ast.expr, unpacked_part: int = 0) -> ast.expr:
            if isinstance(target, (ast.Tuple, ast.List)):
                is_by_place = target in targets and ast.Starred not in map(type, target.elts)
                parts = [
                    stand_in(part, place if is_by_place else unpacked_part)
                    for place, part in enumerate(target.elts, 1)
                ]
                return ast.Tuple(parts, ast.Store())
            if isinstance(target, ast.Starred):
                return ast.Starred(stand_in(target.value, unpacked_part), ast.Store())
            site = self._site(target, value, context)
            site.unpacked_part = unpacked_part
            site.clears = "none"
            found.append((site, target))
            return ast.Name(f"{PREFIX}{site.number}", ast.Store())

        stand_ins = [stand_in(target) for target in targets]
        last = found[-1][0]
        inner = context.for_statement(last)
        last.clears = "all"
        statements: list[ast.stmt] = [ast.Assign(stand_ins, self._value(targets[0], value, inner))]
        for site, target in found:
            site.statement = last.number
            statements += self._store(site, target, load(f"{PREFIX}{site.number}"), inner)
        return statements

    def _update(
        self, site: Site, name: str, operator: ast.operator, value: ast.expr, node: ast.AugAssign
    ) -> ast.stmt:
        """`name += value`. If that changes a container in place, the change is logged."""
        target = ast.Name(name, ast.Store())
        plain = ast.AugAssign(target, operator, value)
        is_number = isinstance(value, ast.Constant) and not isinstance(operator, ast.Mult)
        if type(operator) not in IN_PLACE or is_number:
            return plain
        change = self.sites.add("change", node)
        vars(change).update(vars(site), role="change", number=change.number, clears="none")
        change.source = site_that_makes(value)
        change.depth += 1
        change.is_field = False
        change.row_site = 0
        how = ast.Constant(IN_PLACE[type(operator)])
        kind = ast.Call(load(f"{PREFIX}type"), [load(name)], [])
        is_container = ast.Compare(kind, [ast.In()], [load(f"{PREFIX}changeable_types")])
        combining = ast.Assign([target], probe("combine", change, load(name), value, how))
        return ast.If(is_container, [combining], [plain])

    def augment(self, node: ast.AugAssign, context: Context) -> Iterator[ast.stmt]:
        expressions = self.expressions
        target = node.target
        site = self._site(target, node.value, context)
        blank = ast.AugAssign(load("_"), node.op, load("_"))
        site.operator = ast.unparse(blank).split()[1].removesuffix("=")
        site.needs_brackets = needs_brackets(node.op, node.value)
        inner = context.for_statement(site)
        old = expressions.site("read" if site.role == "write" else "variable", target, inner)
        context.locate(old, target)
        old.is_field = site.is_field
        site.old_value = old.number
        if isinstance(target, ast.Name):
            context.scope.bound.add(target.id)
            if not self.matters(target):
                yield self._update(site, target.id, node.op, node.value, node)
                return
            value = expressions.stored(node.value, inner, "")
            yield logged(old, load(target.id))
            yield self._update(site, target.id, node.op, value, node)
            yield logged(site, load(target.id))
            return
        assert isinstance(target, (ast.Subscript, ast.Attribute))
        site.may_come_from_table = True
        keeping_box, box = held("box", expressions.container(site, target.value, inner))
        old.row_site = site.row_site
        if isinstance(target, ast.Subscript):
            keeping_key, key = held("key", expressions.rewrite(target.slice, inner.in_index()))
        else:
            keeping_key, key = held("key", ast.Constant(target.attr))
        reading, cell = held("cell", probe("attribute" if site.is_field else "read", old, box, key))
        value = expressions.stored(node.value, inner, "")
        yield from (keeping_box, keeping_key, reading)
        yield self._update(site, dotted(cell), node.op, value, node)
        yield ast.Expr(probe("set_attribute" if site.is_field else "write", site, cell, box, key))

    def append(self, call: ast.Call, box: ast.expr, context: Context) -> ast.expr:
        """The site after the write's is for a container that is no plain list."""
        value = call.args[0]
        site = self._site(ast.Subscript(box, ast.Constant(0), ast.Store()), value, context)
        site.is_append = True
        change = self.sites.add("change", call)
        vars(change).update(vars(site), role="change", number=change.number, span=change.span)
        change.is_append = False
        inner = context.for_statement(site)
        container = self.expressions.container(site, box, inner)
        change.row_site = site.row_site
        return probe("append", site, container, self.expressions.stored(value, inner, ""))

    def delete(self, target: ast.expr, context: Context) -> ast.stmt:
        if not isinstance(target, ast.Subscript):
            return ast.Delete([target])
        part = target.slice
        if not (is_index(target) or isinstance(part, ast.Slice)):
            return ast.Delete([target])
        site = context.locate(self.sites.add("change", target), target)
        inner = context.for_statement(site)
        box = self.expressions.container(site, target.value, inner)
        if isinstance(part, ast.Slice):
            part = ast.Call(load(f"{PREFIX}slice"), bounds_of(part), [])
        return ast.Expr(probe("delete", site, box, part))
