"""Rewrites the statements that store a value: in a cell, in a variable, or at a list's end."""

import ast
from collections.abc import Iterator

from .context import Context
from .expressions import ExpressionRewriter
from .names import bound_by
from .sites import Site
from .syntax import (
    PREFIX,
    bounds_of,
    build_or_copy_site,
    dotted_name,
    is_index,
    is_private,
    load,
    log_statement,
    probe,
    temporary,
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


class AssignmentRewriter:
    def __init__(self, expressions: ExpressionRewriter) -> None:
        self.expressions = expressions
        self.sites = expressions.sites
        self.names = expressions.names

    def is_worth_logging(self, target: ast.expr) -> bool:
        has_cell_or_field = any(
            isinstance(node, (ast.Subscript, ast.Attribute)) for node in ast.walk(target)
        )
        bound = set(bound_by(target))
        return has_cell_or_field or bool(
            bound & self.names.table_variables or bound & self.names.indexed_names
        )

    def _site(self, target: ast.expr, value: ast.expr, context: Context) -> Site:
        is_cell = isinstance(target, ast.Subscript)
        site = context.set_container(
            self.sites.add("write" if is_cell else "assign", value), target
        )
        context.for_statement(site)
        # The cell that `append` writes is not in the program's text.
        if hasattr(target, "lineno"):
            site.target = self.sites.span_of(target)
        if isinstance(target, ast.Attribute) and not is_private(target):
            site.is_field = True
        site.may_come_from_table = self.names.may_come_from_table(value) or bool(
            site.guards or site.exits or site.condition_variables
        )
        return site

    def _store(
        self, site: Site, target: ast.expr, value: ast.expr, context: Context
    ) -> list[ast.stmt]:
        expressions = self.expressions
        if isinstance(target, ast.Attribute) and site.is_field:
            probe_name = "init_field" if context.is_in_constructor else "write_field"
            owner = expressions.container(site, target.value, context)
            return [ast.Expr(probe(probe_name, site, value, owner, ast.Constant(target.attr)))]
        if not isinstance(target, ast.Subscript):
            context.scope.logged_variables.add(site.name)
            return [ast.Assign([target], probe("value", site, value))]
        if isinstance(target.slice, ast.Slice):
            site.role = "change"
            site.source = build_or_copy_site(value)
            container = expressions.container(site, target.value, context)
            is_built = isinstance(value, ast.Call) and dotted_name(value.func) == f"{PREFIX}build"
            bounds = expressions.bounds(target.slice, context)
            return [
                ast.Expr(probe("splice", site, ast.Constant(is_built), value, container, *bounds))
            ]
        if not is_index(target):
            return [ast.Assign([target], value)]
        # The value was rewritten straight after its site was added, as `leading_variable` needs.
        site.leading_variable = self.sites.leading_variable(site)
        path = expressions.cell_path(site, target, context)
        return [ast.Expr(probe("write" if len(path) == 2 else "write_2d", site, value, *path))]

    def assign(self, targets: list[ast.expr], value: ast.expr, context: Context) -> list[ast.stmt]:
        match targets, value:
            case [ast.Tuple(elts=parts)], ast.Tuple(elts=values) if len(parts) == len(values):
                is_flat = {ast.Starred, ast.Tuple, ast.List}.isdisjoint(map(type, parts))
                if is_flat and ast.Starred not in map(type, values):
                    return self._assign_pairwise(parts, values, context)
            case [ast.Name() | ast.Attribute() | ast.Subscript() as target], _:
                site = self._site(target, value, context)
                site.tuple_parts = self.sites.tuple_parts(value)
                inner = context.for_statement(site)
                return self._store(site, target, self._value(target, value, inner), inner)
            case _:
                pass
        return self._assign_to_many(targets, value, context)

    def _value(self, target: ast.expr, value: ast.expr, context: Context) -> ast.expr:
        return self.expressions.stored_value(value, context, dotted_name(target))

    def _assign_pairwise(
        self, targets: list[ast.expr], values: list[ast.expr], context: Context
    ) -> list[ast.stmt]:
        """Rewrites `a, dp[j] = x, y` so that both values are evaluated, and then both stored."""
        evaluations: list[ast.stmt] = []
        stores: list[ast.stmt] = []
        for target, value in zip(targets, values, strict=True):
            site = self._site(target, value, context)
            site.clears = "all" if target is targets[-1] else "own"
            inner = context.for_statement(site)
            statement, variable = temporary(site.number, self._value(target, value, inner))
            evaluations.append(statement)
            stores += self._store(site, target, variable, inner)
        return evaluations + stores

    def _assign_to_many(
        self, targets: list[ast.expr], value: ast.expr, context: Context
    ) -> list[ast.stmt]:
        """Rewrites `dp[n] = best = x` and `a, b = x`. Each target shares the reads of the value."""
        target_sites: list[tuple[Site, ast.expr]] = []

        def temporary_for(target: ast.expr, unpacked_part: int = 0) -> ast.expr:
            if isinstance(target, (ast.Tuple, ast.List)):
                is_by_position = target in targets and ast.Starred not in map(type, target.elts)
                parts = [
                    temporary_for(part, position if is_by_position else unpacked_part)
                    for position, part in enumerate(target.elts, 1)
                ]
                return ast.Tuple(parts, ast.Store())
            if isinstance(target, ast.Starred):
                return ast.Starred(temporary_for(target.value, unpacked_part), ast.Store())
            site = self._site(target, value, context)
            site.unpacked_part = unpacked_part
            site.clears = "none"
            target_sites.append((site, target))
            return ast.Name(f"{PREFIX}{site.number}", ast.Store())

        temporaries = [temporary_for(target) for target in targets]
        last = target_sites[-1][0]
        inner = context.for_statement(last)
        last.clears = "all"
        statements: list[ast.stmt] = [
            ast.Assign(temporaries, self._value(targets[0], value, inner))
        ]
        for site, target in target_sites:
            site.statement = last.number
            statements += self._store(site, target, load(f"{PREFIX}{site.number}"), inner)
        return statements

    def _update(
        self, site: Site, name: str, operator: ast.operator, value: ast.expr, node: ast.AugAssign
    ) -> ast.stmt:
        """Rewrites `name += value`. If that changes a container in place, the change is logged."""
        target = ast.Name(name, ast.Store())
        plain = ast.AugAssign(target, operator, value)
        is_number = isinstance(value, ast.Constant) and not isinstance(operator, ast.Mult)
        if type(operator) not in IN_PLACE or is_number:
            return plain
        change = self.sites.add("change", node)
        vars(change).update(vars(site), role="change", number=change.number, clears="none")
        change.source = build_or_copy_site(value)
        change.depth += 1
        change.is_field = False
        change.row_site = 0
        operator_name = ast.Constant(IN_PLACE[type(operator)])
        target_type = ast.Call(load(f"{PREFIX}type"), [load(name)], [])
        is_container = ast.Compare(target_type, [ast.In()], [load(f"{PREFIX}changeable_types")])
        logged_update = ast.Assign(
            [target], probe("update_in_place", change, load(name), value, operator_name)
        )
        return ast.If(is_container, [logged_update], [plain])

    def _term(self, node: ast.expr, context: Context) -> ast.expr:
        """Rewrites what `+=` adds. If that is worked out from a table, its value is a detail."""
        is_from_table = self.names.may_come_from_table(node)
        value = self.expressions.stored_value(node, context, "")
        if not (is_from_table and isinstance(value, ast.BinOp)):
            return value
        return probe("detail", self.expressions.add_site("operand", node, context), value)

    def augment(self, node: ast.AugAssign, context: Context) -> Iterator[ast.stmt]:
        expressions = self.expressions
        target = node.target
        site = self._site(target, node.value, context)
        sample = ast.AugAssign(load("_"), node.op, load("_"))
        site.operator = ast.unparse(sample).split()[1].removesuffix("=")
        site.needs_brackets = needs_brackets(node.op, node.value)
        inner = context.for_statement(site)
        old_value_site = expressions.add_site(
            "read" if site.role == "write" else "variable", target, inner
        )
        context.set_container(old_value_site, target)
        old_value_site.is_field = site.is_field
        site.old_value = old_value_site.number
        if isinstance(target, ast.Name):
            context.scope.logged_variables.add(target.id)
            if not self.is_worth_logging(target):
                yield self._update(site, target.id, node.op, node.value, node)
                return
            value = self._term(node.value, inner)
            yield log_statement(old_value_site, load(target.id))
            yield self._update(site, target.id, node.op, value, node)
            yield log_statement(site, load(target.id))
            return
        assert isinstance(target, (ast.Subscript, ast.Attribute))
        site.may_come_from_table = True
        save_container, container = temporary(
            "box", expressions.container(site, target.value, inner)
        )
        old_value_site.row_site = site.row_site
        if isinstance(target, ast.Subscript):
            save_key, key = temporary("key", expressions.rewrite(target.slice, inner.in_index()))
        else:
            save_key, key = temporary("key", ast.Constant(target.attr))
        read_cell, cell = temporary(
            "cell", probe("read_field" if site.is_field else "read", old_value_site, container, key)
        )
        value = self._term(node.value, inner)
        yield from (save_container, save_key, read_cell)
        yield self._update(site, dotted_name(cell), node.op, value, node)
        yield ast.Expr(
            probe("write_field" if site.is_field else "write", site, cell, container, key)
        )

    def append(self, call: ast.Call, receiver: ast.expr, context: Context) -> ast.expr:
        """
        Adds a `write` site, and straight after it a `change` site for a container that is no plain
        list. The probe `append` finds the second at `site + 1`.
        """
        value = call.args[0]
        site = self._site(ast.Subscript(receiver, ast.Constant(0), ast.Store()), value, context)
        site.is_append = True
        change = self.sites.add("change", call)
        vars(change).update(vars(site), role="change", number=change.number, span=change.span)
        change.is_append = False
        inner = context.for_statement(site)
        container = self.expressions.container(site, receiver, inner)
        change.row_site = site.row_site
        return probe("append", site, container, self.expressions.stored_value(value, inner, ""))

    def delete(self, target: ast.expr, context: Context) -> ast.stmt:
        if not isinstance(target, ast.Subscript):
            return ast.Delete([target])
        part = target.slice
        if not (is_index(target) or isinstance(part, ast.Slice)):
            return ast.Delete([target])
        site = context.set_container(self.sites.add("change", target), target)
        inner = context.for_statement(site)
        container = self.expressions.container(site, target.value, inner)
        if isinstance(part, ast.Slice):
            part = ast.Call(load(f"{PREFIX}slice"), bounds_of(part), [])
        return ast.Expr(probe("delete", site, container, part))
