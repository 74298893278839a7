"""Rewrites an expression so that it logs what it reads. No value is wrapped or changed."""

import ast
from dataclasses import replace
from typing import cast

from .calls import Calls
from .context import Context
from .loops import Iteration
from .names import Names
from .scopes import parameters_in
from .sites import Site, Sites
from .syntax import copied_from, dotted, is_index, is_private, names_in, probe

type Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp


def addends(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return addends(node.left) + addends(node.right)
    return [node]


class Expressions:
    def __init__(self, sites: Sites, names: Names) -> None:
        self.sites = sites
        self.names = names
        self._calls = Calls(self)

    def rewrite(self, node: ast.expr, context: Context) -> ast.expr:
        match node:
            case ast.Name() | ast.Attribute() if dotted(node):
                return self._variable(node, context)
            case ast.Subscript():
                new = self._subscript(node, context)
            case ast.Call():
                new = self._calls.rewrite(node, context)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                new = self._comprehension(node, context)
            case ast.NamedExpr():
                node.value = self.item(node.value, context, context.scope.variable(node.target.id))
                new = node
            case ast.Yield():
                new = self._yield(node, context)
            case ast.Lambda():
                scope = context.scope.inside(parameters_in(node.args))
                inner = replace(
                    context.in_index(), scope=scope, is_deciding=False, is_in_callback=True
                )
                node.body = self.rewrite(node.body, replace(inner, options=()))
                new = node
            case ast.IfExp():
                new = self._either(node, context)
            case ast.BinOp(op=ast.Mult() | ast.Div()):
                new = self.parts(node, replace(context, is_scaled=True))
            case _:
                new = self.parts(node, context)
        return ast.copy_location(new, node)

    def parts[Node: ast.AST](self, node: Node, context: Context) -> Node:
        for field, value in ast.iter_fields(node):
            if isinstance(value, ast.expr):
                setattr(node, field, self.rewrite(value, context))
            elif field in ("elts", "values", "keys", "args", "comparators"):
                setattr(node, field, [part and self.rewrite(part, context) for part in value])
        return node

    def site(self, role: str, node: ast.expr, context: Context) -> Site:
        return context.mark(self.sites.add(role, node))

    def _variable(self, node: ast.expr, context: Context) -> ast.expr:
        name = dotted(node)
        is_wanted = context.names == "carriers" and name in self.names.carriers
        if not (context.names == "all" or is_wanted):
            return node
        site = context.locate(self.site("variable", node, context), node)
        if not isinstance(node, ast.Attribute) or is_private(node):
            return probe("value", site, node)
        site.is_field = True
        return probe("attribute", site, node.value, ast.Constant(node.attr))

    def _either(self, node: ast.IfExp, context: Context) -> ast.expr:
        """Its site writes no records, and says where its branches stand in the line."""
        site = self.sites.add("conditional", node)
        site.branches = [self.sites.span_of(node.body), self.sites.span_of(node.orelse)]
        node.test = self.rewrite(node.test, replace(context, is_deciding=True, is_scaled=False))
        node.body = self.rewrite(node.body, context)
        node.orelse = self.rewrite(node.orelse, context)
        return node

    def _yield(self, node: ast.Yield, context: Context) -> ast.expr:
        """What one generator yields is often sent on to another, as if through a variable."""
        sent = self.site("variable", node, context)
        given = self.sites.add("assign", node.value or node)
        given.label = "yield"
        # No variable of the program can have a keyword's name.
        sent.variable = given.variable = context.scope.variable("yield")
        given.clears = "own"
        inner = context.for_statement(given)
        value = self.rewrite(node.value, inner) if node.value else ast.Constant(None)
        node.value = probe("value", given, value)
        return probe("value", sent, node)

    def _row_site(self, user: Site, node: ast.Subscript, context: Context) -> Site:
        site = context.locate(self.site("row", node, replace(context, is_hidden=True)), node)
        user.row_site = site.number
        return site

    def container(self, user: Site, node: ast.expr, context: Context) -> ast.expr:
        """What `user` is about to look into. On the way to a cell, a row is not itself a read."""
        if isinstance(node, ast.Subscript) and is_index(node):
            site = self._row_site(user, node, context)
            box = self.container(site, node.value, context)
            return probe("row", site, box, self.rewrite(node.slice, context.in_index()))
        return node if dotted(node) else self.rewrite(node, context.in_argument())

    def path(self, site: Site, node: ast.Subscript, context: Context) -> list[ast.expr]:
        """A cell's container and its last index, or where that is safe its last two."""
        # A call in the last index could change the row that the index before it has chosen.
        is_plain = not self.names.has_own_equality and not any(
            isinstance(part, (ast.Call, ast.NamedExpr))
            and not self.names.is_builtin_call(part, "len")
            for part in ast.walk(node.slice)
        )
        box = node.value
        indices = [node.slice]
        if is_plain and isinstance(box, ast.Subscript) and is_index(box):
            site = self._row_site(site, box, context)
            indices.insert(0, box.slice)
            box = box.value
        keys = [self.rewrite(index, context.in_index()) for index in indices]
        return [self.container(site, box, context), *keys]

    def bounds(self, part: ast.Slice, context: Context) -> list[ast.expr]:
        return [
            self.rewrite(bound, context.in_index()) if bound else ast.Constant(None)
            for bound in (part.lower, part.upper, part.step)
        ]

    def range_site(self, node: ast.expr, box: ast.expr, context: Context) -> Site:
        """A range, and after it the site of the cells that are logged one by one in its place."""
        site = context.locate(self.site("range", node, context), box, 1)
        cells = context.locate(self.site("read", node, replace(context, is_hidden=True)), box, 1)
        cells.access = "whole" if context.aggregate else "peek"
        site.access = cells.access if isinstance(node, ast.Subscript) else "whole"
        return site

    def _subscript(self, node: ast.Subscript, context: Context) -> ast.expr:
        if isinstance(node.slice, ast.Slice):
            site = self.range_site(node, node.value, context)
            box = self.container(site, node.value, context)
            return probe("span", site, box, *self.bounds(node.slice, context))
        if not is_index(node):
            return node
        site = context.locate(self.site("read", node, context), node)
        path = self.path(site, node, context)
        if len(path) > 2:
            return probe("read_two", site, *path)
        may_be_text = context.names != "all" and site.name not in self.names.lists
        return probe("peek" if may_be_text else "read", site, *path)

    def apart(self, site: Site, node: ast.expr, context: Context) -> ast.expr:
        """Makes a part of a statement a statement of its own."""
        site.clears = "own"
        inner = context.for_statement(site)
        context.mark(site)
        if site.role == "argument":
            inner = replace(inner, names="carriers")
        return probe("value", site, self.rewrite(node, inner))

    def item(self, node: ast.expr, context: Context, *into: int) -> ast.expr:
        """An element of a list that is being made, or the value of `:=`."""
        site = self.sites.add("element", node)
        site.binds = list(into)
        return self.apart(site, node, context)

    def test(
        self, node: ast.expr, context: Context, clears: str, is_contest: bool = False
    ) -> tuple[ast.expr, tuple[int, ...]]:
        """A condition, and its site if it may read a cell."""
        if not is_contest and not self.names.reads(node):
            return node, ()
        site = self.sites.add("test", node)
        site.clears = clears
        inner = replace(context.without_conditions().for_statement(site), names="carriers")
        return probe("test", site, self.rewrite(node, inner)), (site.number,)

    def watching(self, condition: ast.expr, context: Context) -> tuple[int, ...]:
        carriers = self.names.carriers_in(condition)
        return (*context.condition_variables, *map(context.scope.variable, carriers))

    def _comprehension(self, node: Comprehension, context: Context) -> ast.expr:
        walked: list[str] = []
        for loop in node.generators:
            outer = context
            scope = context.scope.inside(names_in(loop.target))
            context = replace(context, scope=scope, loop_depth=context.loop_depth + 1)
            iteration = Iteration(self, outer, context)
            loop.iter = iteration.rewrite(loop.target, loop.iter)
            walked += iteration.walked
            scope.note_level(names_in(loop.target), context.loop_depth, is_derived=False)
            for place, condition in enumerate(loop.ifs):
                condition_variables = self.watching(condition, context)
                loop.ifs[place], guard = self.test(condition, context, "own")
                context = replace(
                    context, guards=context.guards + guard, condition_variables=condition_variables
                )
        element = node.value if isinstance(node, ast.DictComp) else node.elt
        if not (self.names.reads(element) or set(walked) & set(names_in(element))):
            return node
        if isinstance(node, ast.DictComp):
            node.value = self.item(element, context)
        elif isinstance(node, ast.ListComp) and isinstance(element, (ast.List, ast.ListComp)):
            node.elt = self.stored(element, context, "")
        else:
            node.elt = self.item(element, context)
        return node

    def stored(self, node: ast.expr, context: Context, name: str) -> ast.expr:
        """A value that is being kept. The elements of a list made here count as writes."""
        if source := copied_from(node):
            return self._copy(node, source, context, name)
        is_made = [isinstance(piece, (ast.ListComp, ast.DictComp)) for piece in addends(node)]
        if isinstance(node, ast.List) and ast.Starred not in map(type, node.elts):
            if not self.names.carries(node):
                return node
            site = self._built(node, context, name)
            node.elts = [self.item(part, context) for part in node.elts]
        elif sum(is_made) == 1 and (is_made[0] or is_made[-1]):
            site = self._built(node, context, name)
            site.is_at_end = not is_made[0]
            node = self.rewrite(node, replace(context, names="none"))
        else:
            return self.rewrite(node, context)
        site.may_come_from_table = any(
            inner.role == "element" for inner in self.sites.all[site.number :]
        )
        return probe("built", site, node) if site.may_come_from_table else node

    def _built(self, node: ast.expr, context: Context, name: str) -> Site:
        site = self.site("build", node, context)
        site.name = name
        site.depth = 1
        return site

    def _copy(self, node: ast.expr, source: ast.expr, context: Context, name: str) -> ast.expr:
        origin = context.locate(self.site("copy-source", node, context), source, 1)
        copy = self.site("copy", node, context)
        copy.source = origin.number
        copy.name = name
        copy.depth = 1
        noted = probe("whole_copy", origin, self.rewrite(source, context.in_argument()))

        class Swap(ast.NodeTransformer):
            def visit(self, node: ast.AST) -> ast.AST:
                return noted if node is source else self.generic_visit(node)

        return probe("whole_copy", copy, cast(ast.expr, Swap().visit(node)))
