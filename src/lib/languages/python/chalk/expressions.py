"""Rewrites an expression so that it logs what it reads. No value is wrapped or changed."""

import ast
from dataclasses import replace
from typing import cast

from .calls import CallRewriter
from .conditions import ConditionRewriter
from .context import Context
from .loops import IterableRewriter, turn_probe
from .names import NameAnalysis
from .scopes import parameters_in
from .sites import Site, Sites
from .syntax import copied_from, dotted_name, is_index, is_private, names_in, probe

type Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp


def addends(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return addends(node.left) + addends(node.right)
    return [node]


class ExpressionRewriter:
    def __init__(self, sites: Sites, names: NameAnalysis, item_variables: set[str]) -> None:
        self.sites = sites
        self.names = names
        self.conditions = ConditionRewriter(self)
        self._item_variables = item_variables
        self._calls = CallRewriter(self)

    def rewrite(self, node: ast.expr, context: Context) -> ast.expr:
        match node:
            case ast.Name() | ast.Attribute() if dotted_name(node):
                return self._variable(node, context)
            case ast.Subscript():
                rewritten = self._subscript(node, context)
            case ast.Call():
                rewritten = self._calls.rewrite(node, context)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                rewritten = self._comprehension(node, context)
            case ast.NamedExpr():
                node.value = self.element(
                    node.value, context, context.scope.variable(node.target.id)
                )
                rewritten = node
            case ast.Yield():
                rewritten = self._yield(node, context)
            case ast.Lambda():
                scope = context.scope.inner_scope(parameters_in(node.args))
                inner = replace(
                    context.in_index(), scope=scope, is_deciding=False, is_in_callback=True
                )
                node.body = self.rewrite(node.body, replace(inner, options=()))
                rewritten = node
            case ast.IfExp():
                rewritten = self._conditional(node, context)
            case ast.Compare() if not (
                context.is_in_test or context.is_deciding or context.is_hidden
            ):
                rewritten = self.conditions.comparison_as_value(node, context)
            case ast.BoolOp(op=ast.Or()) if self.conditions.is_choice(node, context):
                rewritten = self.conditions.first_true(node, context)
            case ast.BinOp(op=ast.Mult() | ast.Div()):
                rewritten = self.rewrite_children(node, replace(context, is_scaled=True))
            case _:
                rewritten = self.rewrite_children(node, context)
        return ast.copy_location(rewritten, node)

    def rewrite_children[Node: ast.AST](self, node: Node, context: Context) -> Node:
        for field, value in ast.iter_fields(node):
            if isinstance(value, ast.expr):
                setattr(node, field, self.rewrite(value, context))
            elif field in ("elts", "values", "keys", "args", "comparators"):
                setattr(node, field, [part and self.rewrite(part, context) for part in value])
        return node

    def add_site(self, role: str, node: ast.expr, context: Context) -> Site:
        return context.apply_to(self.sites.add(role, node))

    def _variable(self, node: ast.expr, context: Context) -> ast.expr:
        name = dotted_name(node)
        is_wanted = context.logged_names == "table-variables" and name in self.names.table_variables
        if not (context.logged_names == "all" or is_wanted):
            return self._plain_variable(node, context)
        site = context.set_container(self.add_site("variable", node, context), node)
        site.is_item = name in self._item_variables
        if not isinstance(node, ast.Attribute) or is_private(node):
            return probe("value", site, node)
        site.is_field = True
        return probe("read_field", site, node.value, ast.Constant(node.attr))

    def _plain_variable(self, node: ast.expr, context: Context) -> ast.expr:
        """A variable that is not logged as a value is a detail, if it is tested or is an item."""
        name = dotted_name(node)
        is_item = name in self._item_variables
        is_shown = context.is_in_test and not context.is_hidden
        if not (is_shown or (is_item and context.is_deciding and not context.is_in_callback)):
            return node
        site = self.add_site("plain-variable", node, context)
        site.name = name
        site.is_item = is_item
        return probe("detail", site, node)

    def _conditional(self, node: ast.IfExp, context: Context) -> ast.expr:
        """A `conditional` site writes no records. It says where the branches stand in the line."""
        site = self.sites.add("conditional", node)
        site.branches = [self.sites.span_of(node.body), self.sites.span_of(node.orelse)]
        deciding = replace(context, is_deciding=True, is_scaled=False)
        node.test = self.conditions.clauses(node.test, deciding)
        node.body = self.rewrite(node.body, context)
        node.orelse = self.rewrite(node.orelse, context)
        return node

    def _yield(self, node: ast.Yield, context: Context) -> ast.expr:
        """What one generator yields is often sent on to another, as if through a variable."""
        resumed_site = self.add_site("variable", node, context)
        yielded_site = self.sites.add("assign", node.value or node)
        yielded_site.label = "yield"
        # No variable of the program can have a keyword's name.
        yielded_site.variable = context.scope.variable("yield")
        resumed_site.variable = yielded_site.variable
        yielded_site.clears = "own"
        inner = context.for_statement(yielded_site)
        value = self.rewrite(node.value, inner) if node.value else ast.Constant(None)
        node.value = probe("value", yielded_site, value)
        return probe("value", resumed_site, node)

    def _row_site(self, accessing_site: Site, node: ast.Subscript, context: Context) -> Site:
        site = context.set_container(
            self.add_site("row", node, replace(context, is_hidden=True)), node
        )
        accessing_site.row_site = site.number
        return site

    def container(self, accessing_site: Site, node: ast.expr, context: Context) -> ast.expr:
        """Rewrites the container that a site looks into. A row on the way is not itself a read."""
        if isinstance(node, ast.Subscript) and is_index(node):
            site = self._row_site(accessing_site, node, context)
            container = self.container(site, node.value, context)
            return probe("row", site, container, self.rewrite(node.slice, context.in_index()))
        return node if dotted_name(node) else self.rewrite(node, context.in_argument())

    def cell_path(self, site: Site, node: ast.Subscript, context: Context) -> list[ast.expr]:
        """
        A cell's container and its last index, or where that is safe its last two. The row's site
        must be the first one added here, as the probe `read_2d` finds it at `site + 1`.
        """
        # A call in the last index could change the row that the index before it has chosen.
        is_plain = not self.names.has_custom_equality and not any(
            isinstance(part, (ast.Call, ast.NamedExpr))
            and not self.names.is_builtin_call(part, "len")
            for part in ast.walk(node.slice)
        )
        container = node.value
        indices = [node.slice]
        if is_plain and isinstance(container, ast.Subscript) and is_index(container):
            site = self._row_site(site, container, context)
            indices.insert(0, container.slice)
            container = container.value
        keys = [self.rewrite(index, context.in_index()) for index in indices]
        return [self.container(site, container, context), *keys]

    def bounds(self, part: ast.Slice, context: Context) -> list[ast.expr]:
        return [
            self.rewrite(bound, context.in_index()) if bound else ast.Constant(None)
            for bound in (part.lower, part.upper, part.step)
        ]

    def range_site(self, node: ast.expr, container: ast.expr, context: Context) -> Site:
        """
        Adds a `range` site, and straight after it the `read` site for cells that are logged one by
        one. `BulkProbes` finds the second at `site + 1`.
        """
        site = context.set_container(self.add_site("range", node, context), container, 1)
        cell_site = context.set_container(
            self.add_site("read", node, replace(context, is_hidden=True)), container, 1
        )
        cell_site.access = "whole" if context.aggregate else "peek"
        site.access = cell_site.access if isinstance(node, ast.Subscript) else "whole"
        return site

    def _subscript(self, node: ast.Subscript, context: Context) -> ast.expr:
        if isinstance(node.slice, ast.Slice):
            site = self.range_site(node, node.value, context)
            container = self.container(site, node.value, context)
            return probe("read_slice", site, container, *self.bounds(node.slice, context))
        if not is_index(node):
            return node
        site = context.set_container(self.add_site("read", node, context), node)
        path = self.cell_path(site, node, context)
        if len(path) > 2:
            return probe("read_2d", site, *path)
        may_be_text = (
            context.logged_names != "all" and site.name not in self.names.non_string_containers
        )
        return probe("read_unless_text" if may_be_text else "read", site, *path)

    def as_statement(self, site: Site, node: ast.expr, context: Context) -> ast.expr:
        """Makes a part of a statement a statement of its own."""
        site.clears = "own"
        inner = context.for_statement(site)
        context.apply_to(site)
        if site.role == "argument":
            inner = replace(inner, logged_names="table-variables")
        return probe("value", site, self.rewrite(node, inner))

    def element(self, node: ast.expr, context: Context, *variables: int) -> ast.expr:
        """Rewrites an element of a list that is being built, or the value of `:=`."""
        site = self.sites.add("element", node)
        site.binds = list(variables)
        return self.as_statement(site, node, context)

    def condition_variables_with(self, condition: ast.expr, context: Context) -> tuple[int, ...]:
        table_variables = self.names.table_variables_in(condition)
        return (*context.condition_variables, *map(context.scope.variable, table_variables))

    def _comprehension(self, node: Comprehension, context: Context) -> ast.expr:
        element_variables: list[str] = []
        for loop in node.generators:
            outer = context
            scope = context.scope.inner_scope(names_in(loop.target))
            context = replace(context, scope=scope, loop_depth=context.loop_depth + 1)
            iterable_rewriter = IterableRewriter(self, outer, context)
            loop.iter = iterable_rewriter.rewrite(loop.target, loop.iter)
            element_variables += iterable_rewriter.element_variables
            scope.set_loop_level(names_in(loop.target), context.loop_depth, is_computed=False)
            for position, condition in enumerate(loop.ifs):
                condition_variables = self.condition_variables_with(condition, context)
                loop.ifs[position], test, guard = self.conditions.test(condition, context, "own")
                context = replace(
                    context.if_outcome(test, 1),
                    guards=context.guards + guard,
                    condition_variables=condition_variables,
                )
            if context.aggregate:
                loop.ifs.insert(0, turn_probe(self.sites, node, loop.target, context.loop_depth))
        element = node.value if isinstance(node, ast.DictComp) else node.elt
        uses_element_variable = not set(element_variables).isdisjoint(names_in(element))
        if not (self.names.may_read_cell(element) or uses_element_variable):
            return node
        if isinstance(node, ast.DictComp):
            node.value = self.element(element, context)
        elif isinstance(node, ast.ListComp) and isinstance(element, (ast.List, ast.ListComp)):
            node.elt = self.stored_value(element, context, "")
        else:
            node.elt = self.element(element, context)
        return node

    def stored_value(self, node: ast.expr, context: Context, name: str) -> ast.expr:
        """Rewrites a value that is stored. The elements of a list built here count as writes."""
        source = copied_from(node)
        if source:
            return self._copy(node, source, context, name)
        is_comprehension = [
            isinstance(piece, (ast.ListComp, ast.DictComp)) for piece in addends(node)
        ]
        if isinstance(node, ast.List) and ast.Starred not in map(type, node.elts):
            if not self.names.may_come_from_table(node):
                return node
            site = self._build_site(node, context, name)
            node.elts = [self.element(part, context) for part in node.elts]
        elif is_comprehension.count(True) == 1 and (is_comprehension[0] or is_comprehension[-1]):
            site = self._build_site(node, context, name)
            site.is_at_end = not is_comprehension[0]
            node = self.rewrite(node, replace(context, logged_names="none"))
        else:
            return self.rewrite(node, context)
        site.may_come_from_table = any(
            inner.role == "element" for inner in self.sites.all[site.number :]
        )
        return probe("build", site, node) if site.may_come_from_table else node

    def _build_site(self, node: ast.expr, context: Context, name: str) -> Site:
        site = self.add_site("build", node, context)
        site.name = name
        site.depth = 1
        return site

    def _copy(self, node: ast.expr, source: ast.expr, context: Context, name: str) -> ast.expr:
        origin = context.set_container(self.add_site("copy-source", node, context), source, 1)
        copy = self.add_site("copy", node, context)
        copy.source = origin.number
        copy.name = name
        copy.depth = 1
        logged_source = probe("copy", origin, self.rewrite(source, context.in_argument()))

        class SourceReplacer(ast.NodeTransformer):
            def visit(self, node: ast.AST) -> ast.AST:
                return logged_source if node is source else self.generic_visit(node)

        return probe("copy", copy, cast(ast.expr, SourceReplacer().visit(node)))
