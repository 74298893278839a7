"""Rewrites a program, statement by statement, so that it logs what it reads and writes."""

import ast
from collections.abc import Iterable
from dataclasses import replace

from .assignments import Assignments
from .context import Context
from .expressions import Expressions
from .generators import Turns
from .loops import Iteration
from .names import Names, bound_by, search_in
from .scopes import Scope
from .sites import Sites
from .syntax import (
    COMPREHENSIONS,
    called_name,
    chain,
    dotted,
    identifiers_in,
    is_index,
    is_private,
    leaves,
    load,
    logged,
    names_in,
    own_nodes,
    probe,
)


def is_printing(node: ast.expr) -> bool:
    """Whether it writes to standard output, as far as its names tell."""
    name = called_name(node)
    is_output = name.endswith(("print", "write", "writelines")) and name != "eprint"
    return is_output and "stderr" not in identifiers_in(node)


class Statements:
    def __init__(self, sites: Sites, names: Names) -> None:
        self.sites = sites
        self.names = names
        self.expressions = Expressions(sites, names)
        self.assignments = Assignments(self.expressions)
        self._globals = Scope(sites, None, 0, ())
        self._functions = 0

    def rewrite_module(self, tree: ast.Module) -> None:
        tree.body = self.block(tree.body, Context(self._globals))
        ast.fix_missing_locations(tree)

    def block(self, body: list[ast.stmt], context: Context) -> list[ast.stmt]:
        rewritten: list[ast.stmt] = []
        for node in body:
            if isinstance(node, ast.If):
                context = self._branch(node, context)
                rewritten.append(node)
                continue
            is_derived = isinstance(node, ast.Assign) and not isinstance(node.value, ast.Call)
            rewritten += [ast.copy_location(new, node) for new in self._statement(node, context)]
            for target in node.targets if isinstance(node, ast.Assign) else ():
                context.scope.note_level(bound_by(target), context.loop_depth, is_derived)
        return rewritten

    def _branch(self, node: ast.If, context: Context) -> Context:
        """Gives the context of what follows it."""
        is_exit = leaves(node.body)
        condition_variables = self.expressions.watching(node.test, context)
        stored = {
            part.id
            for part in own_nodes(node)
            if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)
        }
        # As in `if d < best: best = d`, which reads what it turns down too.
        carried = self.names.carriers_in(node.test)
        compared = [name for name in carried if name in stored]
        is_contest = bool(compared) and len(set(carried)) > 1
        node.test, guard = self.expressions.test(node.test, context, "all", is_contest)
        for number in guard:
            self.sites.all[number].binds = list(map(context.scope.variable, compared))
        inner = replace(
            context, guards=context.guards + guard, condition_variables=condition_variables
        )
        node.body = self.block(node.body, inner)
        node.orelse = self.block(node.orelse, inner)
        return (
            replace(context, exits=context.exits + guard, condition_variables=condition_variables)
            if is_exit
            else context
        )

    def _statement(self, node: ast.stmt, context: Context) -> Iterable[ast.stmt]:
        assignments = self.assignments
        match node:
            case ast.Assign() if any(map(assignments.matters, node.targets)):
                return assignments.assign(node.targets, node.value, context)
            case ast.AnnAssign(value=ast.expr() as value) if assignments.matters(node.target):
                return assignments.assign([node.target], value, context)
            case ast.AugAssign(target=ast.Attribute() as field) if is_private(field):
                pass
            case ast.AugAssign(target=ast.Subscript() as cell) if not is_index(cell):
                pass
            case ast.AugAssign():
                return assignments.augment(node, context)
            case ast.Delete():
                return [assignments.delete(target, context) for target in node.targets]
            case ast.Expr(ast.Call(ast.Attribute(box, "append"), [value], []) as call) if chain(
                box
            )[0] and not isinstance(value, ast.Starred):
                node.value = assignments.append(call, box, context)
            case ast.Expr() if is_printing(node.value):
                node.value = self._ending("print", node.value, context)
            case ast.Expr() if self.names.carries(node.value):
                node.value = self._ending("discard", node.value, context)
            case ast.Return(value=ast.expr() as value) if context.has_frame:
                node.value = self._ending("return", value, replace(context, exits=()))
            case ast.For() | ast.While():
                return [*self._loop(node, context), *self._after_search(node, context)]
            case ast.FunctionDef():
                self._function(node, context.scope)
            case ast.ClassDef():
                self._class(node, context.scope)
            case ast.With():
                node.body = self.block(node.body, context)
            case ast.Try():
                self._try(node, context)
            case ast.Match():
                for case in node.cases:
                    case.body = self.block(case.body, context)
            case _:
                pass
        return [node]

    def _ending(self, role: str, value: ast.expr, context: Context) -> ast.expr:
        site = self.sites.add(role, value)
        site.tuple_parts = self.sites.tuple_parts(value)
        return probe("value", site, self.expressions.stored(value, context.for_statement(site), ""))

    def _try(self, node: ast.Try, context: Context) -> None:
        node.body = self.block(node.body, context)
        for handler in node.handlers:
            catching = logged(self.sites.add("catch", handler))
            handler.body = [catching, *self.block(handler.body, context)]
        node.orelse = self.block(node.orelse, context)
        node.finalbody = self.block(node.finalbody, context)

    def _counting(self, node: ast.For, around: Context, inside: Context) -> list[ast.stmt]:
        """Rewrites its header. Gives what tells the log that a variable holds no cell any more."""
        scope = around.scope
        counters = bound_by(node.target)
        iteration = Iteration(self.expressions, around, inside)
        node.iter = iteration.rewrite(node.target, node.iter)
        scope.note_level(counters, inside.loop_depth, is_derived=False)
        stale = [name for name in counters if name in scope.bound and name not in iteration.walked]
        scope.bound.update(iteration.walked)
        if not stale:
            return []
        site = self.sites.add("unbind", node.target)
        site.binds = list(map(scope.variable, stale))
        return [logged(site)]

    def _loop(self, node: ast.For | ast.While, context: Context) -> list[ast.stmt]:
        is_outer = any(
            isinstance(part, (ast.For, ast.While, ast.Slice, *COMPREHENSIONS))
            or self.names.is_own_call(part)
            for statement in node.body
            for part in (statement, *own_nodes(statement))
        )
        # An exit before a loop says nothing about one of the loop's cells.
        exits = context.exits if context.loops else ()
        inner = replace(context, exits=exits, loop_depth=context.loop_depth + 1)
        opening = self._counting(node, context, inner) if isinstance(node, ast.For) else []
        node.orelse = self.block(node.orelse, context)
        if not is_outer:
            node.body = [*opening, *self.block(node.body, inner)]
            return [node]
        site = self.sites.add("iteration", node)
        # It is logged before the loop and after it.
        boundary = self.sites.add("loop-edge", node)
        boundary.loop = site.number
        counter = dotted(node.target) if isinstance(node, ast.For) else ""
        site.name = counter.strip("_") if counter.isidentifier() else ""
        site.parameters = names_in(node.target) if isinstance(node, ast.For) else []
        tick = logged(site, load(counter) if site.name else None)
        inner = replace(inner, loops=(*context.loops, site.number))
        node.body = [tick, *opening, *self.block(node.body, inner)]
        return [logged(boundary), node, logged(boundary)]

    def _after_search(self, loop: ast.stmt, context: Context) -> list[ast.stmt]:
        """The first number that is missing from a set comes from all that is in it."""
        search = search_in(loop)
        if not search:
            return []
        counter, container = search
        site = context.locate(self.sites.add("assign", counter), counter)
        inner = context.for_statement(site).in_argument()
        return [ast.Expr(self.expressions.rewrite(container, inner)), logged(site, counter)]

    def _class(self, node: ast.ClassDef, scope: Scope) -> None:
        """A hidden variable in a class's own body would become one of its members."""
        for member in node.body:
            if isinstance(member, ast.FunctionDef):
                self._function(member, scope)
            elif isinstance(member, ast.ClassDef):
                self._class(member, scope)

    def _function(self, node: ast.FunctionDef, outer: Scope) -> None:
        self._functions += 1
        scope = outer.of_function(node, self._functions)
        has_frame = not any(isinstance(one, (ast.Yield, ast.YieldFrom)) for one in own_nodes(node))
        parameters = [one.arg for one in (*node.args.posonlyargs, *node.args.args)]
        parameters = [name for name in parameters if name != "self"]
        scope.bound.update(parameters)
        context = Context(scope, has_frame=has_frame, is_in_constructor=node.name == "__init__")
        start = 0 if ast.get_docstring(node) is None else 1
        body = self.block(node.body[start:], context)
        if has_frame and body:
            parameter = self.sites.add("parameter", node)
            enter = self.sites.add("enter", node)
            leave = self.sites.add("leave", node)
            enter.name = node.name
            enter.scope = scope.number
            enter.parameters = parameters
            enter.binds = list(map(scope.variable, parameters))
            entering = [logged(parameter, load(name)) for name in parameters]
            if node.args.vararg:
                entering.append(ast.Expr(probe("spread", parameter, load(node.args.vararg.arg))))
            body = [*entering, logged(enter), ast.Try(body, [], [], [logged(leave)])]
        elif body:
            body = Turns(self.sites, node, scope.number).around(body)
        node.body[start:] = body


def instrument(tree: ast.Module, sites: Sites) -> Statements:
    """Rewrites the tree in place. What it gives can rewrite a Call of the same program."""
    rewriter = Statements(sites, Names(tree))
    rewriter.rewrite_module(tree)
    return rewriter
