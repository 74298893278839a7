"""Rewrites a condition so that it logs each comparison in it, and how that came out."""

import ast
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from .context import Context
from .sites import Site
from .syntax import is_index, probe

if TYPE_CHECKING:
    from .expressions import ExpressionRewriter

COMPARISONS: dict[type[ast.cmpop], str] = {
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
}


class RewrittenTest(NamedTuple):
    node: ast.expr
    site: Site
    # The site's number if a table's value may decide the test, and otherwise nothing.
    guard: tuple[int, ...]


def truth_of(node: ast.expr) -> ast.expr:
    """Asks for a value's truth just as an `if` does, so that `__bool__` runs as often as before."""
    return ast.copy_location(ast.IfExp(node, ast.Constant(True), ast.Constant(False)), node)


class ConditionRewriter:
    def __init__(self, expressions: "ExpressionRewriter") -> None:
        self._expressions = expressions
        self._sites = expressions.sites

    def test(
        self, node: ast.expr, context: Context, clears: str, is_running_best: bool = False
    ) -> RewrittenTest:
        """Rewrites the condition of an `if`, or a comprehension's filter."""
        is_guard = is_running_best or self._expressions.names.may_read_cell(node)
        site = self._sites.add("test", node)
        site.clears = clears
        site.is_detail = not is_guard
        inner = replace(
            context.without_conditions().for_statement(site),
            logged_names="table-variables" if is_guard else "none",
            is_in_test=True,
        )
        if isinstance(node, ast.BoolOp):
            rewritten = self.clauses(node, inner)
        else:
            rewritten = self._comparison(site, node, inner)
        if is_guard:
            return RewrittenTest(probe("test", site, truth_of(rewritten)), site, (site.number,))
        return RewrittenTest(probe("detail_test", site, truth_of(rewritten)), site, ())

    def clauses(self, node: ast.expr, context: Context) -> ast.expr:
        """Rewrites each part of a condition that `and` and `or` join."""
        if isinstance(node, ast.BoolOp):
            node.values = [self.clauses(value, context) for value in node.values]
            return node
        site = self._expressions.add_site("clause", node, context)
        return probe("detail_test", site, truth_of(self._comparison(site, node, context)))

    def is_choice(self, node: ast.BoolOp, context: Context) -> bool:
        """Whether an `or` that is part of a value picks one of several values from a table."""
        names = self._expressions.names
        is_value = not (context.is_in_test or context.is_deciding or context.is_hidden)
        # Around a probe, Python may ask a value for its truth once more.
        is_truth_plain = names.defined.isdisjoint(("__bool__", "__len__"))
        return is_value and is_truth_plain and sum(map(names.may_come_from_table, node.values)) > 1

    def first_true(self, node: ast.BoolOp, context: Context) -> ast.expr:
        expressions = self._expressions
        site = expressions.add_site("choice", node, context)
        site.selects = "any"
        for position, option in enumerate(node.values):
            inner = context.in_option(site, position)
            expressions.add_site("option", option, inner)
            rewritten = expressions.rewrite(option, inner)
            node.values[position] = probe("alternative", site, ast.Constant(position), rewritten)
        return probe("first_true", site, node)

    def comparison_as_value(self, node: ast.Compare, context: Context) -> ast.expr:
        """Rewrites a comparison that is part of a value, as in `cost = int(a[i] != b[j])`."""
        site = self._expressions.add_site("clause", node, context)
        return probe(
            "comparison", site, self._comparison(site, node, replace(context, is_in_test=True))
        )

    def _comparison(self, site: Site, node: ast.expr, context: Context) -> ast.expr:
        match node:
            case ast.Compare(left, [operator], [right]) if type(operator) in COMPARISONS:
                site.comparison = COMPARISONS[type(operator)]
                site.sides = [self._sites.span_of(left), self._sites.span_of(right)]
                node.left = self._side(left, context)
                node.comparators = [self._side(right, context)]
                return node
            case ast.Compare(left, [ast.In() | ast.NotIn()], [right]):
                node.left = self._side(left, context)
                node.comparators = [self._expressions.rewrite(right, context)]
                return node
            case _:
                return self._expressions.rewrite(node, context)

    def _side(self, node: ast.expr, context: Context) -> ast.expr:
        """A slice, or a sum that may be a candidate, logs its value as a whole."""
        expressions = self._expressions
        is_slice = isinstance(node, ast.Subscript) and not is_index(node)
        is_candidate = isinstance(node, ast.BinOp) and expressions.names.may_come_from_table(node)
        if not (is_slice or is_candidate):
            return expressions.rewrite(node, context)
        site = expressions.add_site("operand", node, context)
        return probe("detail", site, expressions.rewrite(node, context))
