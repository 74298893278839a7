"""Rewrites an expression so that it logs what it reads. No value is wrapped or changed."""

import ast
from dataclasses import replace
from typing import cast

from .context import Context
from .loops import iteration
from .names import GATHERERS, Names
from .sites import Site, Sites
from .syntax import chain, copied_from, dotted, is_index, locate, names_in, probe

# Calls that are shown with their arguments' values, and not as their result alone.
OPEN_CALLS = ("abs", "int", "float", "bool", "round", "pow", "Fraction", "min", "max")


class Expressions:
    def __init__(self, sites: Sites, names: Names) -> None:
        self.sites, self.names = sites, names

    def rewrite(self, node: ast.expr, context: Context) -> ast.expr:
        match node:
            case ast.Name() | ast.Attribute() if dotted(node):
                return self._variable(node, context)
            case ast.Subscript():
                new = self._subscript(node, context)
            case ast.Call():
                new = self._call(node, context)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp():
                new = self._comprehension(node, context)
            case ast.NamedExpr():
                node.value = self.item(node.value, context, [node.target.id])
                new = node
            case ast.Yield():
                new = self._yield(node, context)
            case ast.Lambda():
                node.body = self.rewrite(node.body, context.in_index())
                new = node
            case _:
                new = self._parts(node, context)
        return ast.copy_location(new, node)

    def _parts[Node: ast.AST](self, node: Node, context: Context) -> Node:
        for field, value in ast.iter_fields(node):
            if isinstance(value, ast.expr):
                setattr(node, field, self.rewrite(value, context))
            elif field in ("elts", "values", "keys", "args", "comparators"):
                setattr(node, field, [part and self.rewrite(part, context) for part in value])
        return node

    def _site(self, role: str, node: ast.expr, context: Context) -> Site:
        return context.mark(self.sites.add(role, node))

    def _variable(self, node: ast.expr, context: Context) -> ast.expr:
        name = dotted(node)
        is_wanted = context.names == "carriers" and name in self.names.carriers
        if not (context.names == "all" or is_wanted):
            return node
        site = self._site("name", node, context)
        site.name = name
        return probe("value", site, node)

    def _yield(self, node: ast.Yield, context: Context) -> ast.expr:
        """What one generator yields is often sent on to another, as if through a variable."""
        sent = self._site("name", node, context)
        given = self.sites.add("assign", node.value or node)
        # It is shown to the reader, and no variable can have a keyword's name.
        sent.name = given.name = "yield"
        given.takes, given.shared = "own", True
        inner = context.for_statement(given)
        value = self.rewrite(node.value, inner) if node.value else ast.Constant(None)
        node.value = probe("value", given, value)
        return probe("value", sent, node)

    def container(self, node: ast.expr, context: Context) -> ast.expr:
        """What is about to be indexed. On the way to a cell, a row is not itself a read."""
        if isinstance(node, ast.Subscript) and is_index(node):
            site = locate(self._site("row", node, context), node)
            box = self.container(node.value, context)
            return probe("row", site, box, self.rewrite(node.slice, context.in_index()))
        return node if dotted(node) else self.rewrite(node, context.in_index())

    def path(self, node: ast.Subscript, context: Context) -> list[ast.expr]:
        """A cell's container and its last index, or where that is safe its last two."""
        # A call in the last index could change the row that the index before it has chosen.
        is_plain = not any(
            isinstance(part, (ast.Call, ast.NamedExpr))
            and not self.names.is_builtin_call(part, "len")
            for part in ast.walk(node.slice)
        )
        box, indices = node.value, [node.slice]
        if is_plain and isinstance(box, ast.Subscript) and is_index(box):
            box, indices = box.value, [box.slice, node.slice]
        keys = [self.rewrite(index, context.in_index()) for index in indices]
        return [self.container(box, context), *keys]

    def bounds(self, part: ast.Slice, context: Context) -> list[ast.expr]:
        return [
            self.rewrite(bound, context.in_index()) if bound else ast.Constant(None)
            for bound in (part.lower, part.upper, part.step)
        ]

    def _range(self, node: ast.expr, box: ast.expr, context: Context) -> Site:
        """A range, and after it the site of the cells that are logged one by one in its place."""
        site = locate(self._site("range", node, context), box, 1)
        locate(self._site("read", node, replace(context, hidden=True)), box, 1)
        return site

    def _subscript(self, node: ast.Subscript, context: Context) -> ast.expr:
        if isinstance(node.slice, ast.Slice):
            site = self._range(node, node.value, context)
            box = self.container(node.value, context)
            return probe("span", site, box, *self.bounds(node.slice, context))
        if not is_index(node):
            return node
        site = locate(self._site("read", node, context), node)
        path = self.path(node, context)
        if len(path) > 2:
            return probe("read_two", site, *path)
        may_be_text = context.names != "all" and site.name not in self.names.lists
        return probe("peek" if may_be_text else "read", site, *path)

    def _call(self, node: ast.Call, context: Context) -> ast.expr:
        match node:
            case ast.Call(
                func=ast.Attribute(value=box, attr="get"), args=[key, *rest], keywords=[]
            ):
                if chain(box)[0] and not isinstance(key, ast.Starred):
                    cell = ast.Subscript(box, key, ast.Load())
                    site = locate(self._site("read", node, context), cell)
                    given = [self.rewrite(part, context.in_index()) for part in (key, *rest)]
                    return probe("get", site, self.container(box, context), *given)
            case ast.Call(func=ast.Name(id="min" | "max"), args=[_, _, *_], keywords=[]):
                if not any(isinstance(part, ast.Starred) for part in node.args):
                    return self._pick(node, node.args, context)
            case ast.Call(args=[ast.List(elts=parts) | ast.Tuple(elts=parts)], keywords=[]):
                is_spread = any(isinstance(part, ast.Starred) for part in parts)
                if self.names.is_builtin_call(node, "min", "max") and parts[1:] and not is_spread:
                    return self._pick(node, parts, context)
            case _:
                pass
        if self.names.is_builtin_call(node, *GATHERERS) and len(node.args) == 1:
            return self._gathering(node, context)
        if self.names.is_builtin_call(node, *OPEN_CALLS):
            return self._arguments(node, context)
        site = self._site("call", node, context)
        site.name = dotted(node.func)
        return probe("value", site, self._arguments(node, context.in_argument()))

    def _arguments(self, node: ast.Call, context: Context) -> ast.Call:
        if not dotted(node.func):
            node.func = self.rewrite(node.func, context.in_index())
        node.args = [self.rewrite(argument, context) for argument in node.args]
        node.keywords = [self._parts(keyword, context.in_argument()) for keyword in node.keywords]
        return node

    def _pick(self, node: ast.Call, options: list[ast.expr], context: Context) -> ast.expr:
        site = self._site("pick", node, context)
        site.name = dotted(node.func)
        rewritten: list[ast.expr] = []
        for place, option in enumerate(options):
            inner = replace(context, options=(*context.options, (site.number, place)))
            # It logs nothing, and says where the option stands in the line.
            self._site("option", option, inner)
            rewritten.append(self.rewrite(option, inner))
        return probe("pick_of_two" if len(options) == 2 else "pick", site, node.func, *rewritten)

    def _gathering(self, node: ast.Call, context: Context) -> ast.expr:
        site = self._site("gather", node, context)
        site.name = dotted(node.func)
        inner = replace(context, within=site.number)
        match node.args[0]:
            case ast.GeneratorExp() as items if site.name in ("min", "max", "sum"):
                # Recursion through a generator fills the browser's stack within 400 calls.
                if any(map(self.names.is_own_call, ast.walk(items))):
                    items = ast.copy_location(ast.ListComp(items.elt, items.generators), items)
                argument = self.rewrite(items, inner)
            case ast.Call(func=ast.Attribute(value=box, attr="values")) as values if dotted(box):
                argument = probe("whole", self._range(values, box, inner), box, values)
            case ast.Subscript() as cell if not is_index(cell):
                argument = self.rewrite(cell, inner)
            case whole if chain(whole)[0]:
                whole_site = self._range(whole, whole, inner)
                argument = probe("whole", whole_site, self.rewrite(whole, inner.in_index()))
            case other:
                argument = self.rewrite(other, inner.in_argument())
        node.args = [argument]
        node.keywords = [self._parts(keyword, context.in_argument()) for keyword in node.keywords]
        return probe("value", site, node)

    def item(self, node: ast.expr, context: Context, into: list[str] | None = None) -> ast.expr:
        """A part that is a statement of its own: an element of a list, or the value of `:=`."""
        site = self.sites.add("item", node)
        site.takes, site.into = "own", into or []
        inner = context.for_statement(site)
        site.statement = context.statement
        return probe("value", site, self.rewrite(node, inner))

    def test(
        self, node: ast.expr, takes: str, is_contest: bool = False
    ) -> tuple[ast.expr, tuple[int, ...]]:
        """A condition, and its site if it may read a cell."""
        if not is_contest and not self.names.reads(node):
            return node, ()
        site = self.sites.add("test", node)
        site.takes = takes
        condition = self.rewrite(node, replace(Context().for_statement(site), names="carriers"))
        return probe("test", site, condition), (site.number,)

    def _comprehension(
        self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp, context: Context
    ) -> ast.expr:
        walked: list[str] = []
        for loop in node.generators:
            loop.iter, names = iteration(self.sites, self.names, loop.target, loop.iter)
            walked += names
            for place, condition in enumerate(loop.ifs):
                watched = (*context.watched, *self.names.carriers_in(condition))
                loop.ifs[place], guard = self.test(condition, "own")
                context = replace(context, guards=context.guards + guard, watched=watched)
        if self.names.reads(node.elt) or set(walked) & set(names_in(node.elt)):
            is_row = isinstance(node, ast.ListComp) and isinstance(
                node.elt, (ast.List, ast.ListComp)
            )
            node.elt = (
                self.stored(node.elt, context, "") if is_row else self.item(node.elt, context)
            )
        return node

    def stored(self, node: ast.expr, context: Context, name: str) -> ast.expr:
        """A value that is being kept. The elements of a list made here count as writes."""
        if source := copied_from(node):
            return self._copy(node, source, context, name)
        pieces = addends(node)
        is_made = [isinstance(piece, ast.ListComp) for piece in pieces]
        if isinstance(node, ast.List) and not any(
            isinstance(one, ast.Starred) for one in node.elts
        ):
            if not self.names.carries(node):
                return node
            site = self._built(node, context, name)
            node.elts = [self.item(part, context) for part in node.elts]
        elif sum(is_made) == 1 and (is_made[0] or is_made[-1]):
            site = self._built(node, context, name)
            site.deliberate = not is_made[0]
            node = self.rewrite(node, replace(context, names="none"))
        else:
            return self.rewrite(node, context)
        site.last = len(self.sites.all) - 1
        site.carries = any(inner.role == "item" for inner in self.sites.all[site.number :])
        return probe("built", site, node) if site.carries else node

    def _built(self, node: ast.expr, context: Context, name: str) -> Site:
        site = self._site("built", node, context)
        site.name, site.depth = name, 1
        return site

    def _copy(self, node: ast.expr, source: ast.expr, context: Context, name: str) -> ast.expr:
        origin = locate(self._site("origin", node, context), source, 1)
        copy = self._site("copy", node, context)
        copy.name, copy.depth = name, 1
        noted = probe("whole_copy", origin, self.rewrite(source, context.in_index()))

        class Swap(ast.NodeTransformer):
            def visit(self, node: ast.AST) -> ast.AST:
                return noted if node is source else self.generic_visit(node)

        return probe("whole_copy", copy, cast(ast.expr, Swap().visit(node)))


def addends(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return addends(node.left) + addends(node.right)
    return [node]
