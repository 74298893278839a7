"""Rewrites a program, statement by statement, so that it logs what it reads and writes."""

import ast
from collections.abc import Iterable
from dataclasses import replace

from .assignments import Assignments
from .context import Context, leaves
from .expressions import Expressions
from .generators import Turns
from .loops import iteration
from .names import Names
from .sites import Sites
from .syntax import COMPREHENSIONS, chain, dotted, is_index, load, logged, own_nodes, probe


class Statements:
    def __init__(self, sites: Sites, names: Names) -> None:
        self.sites, self.names = sites, names
        self.expressions = Expressions(sites, names)
        self.assignments = Assignments(self.expressions)

    def block(self, body: list[ast.stmt], context: Context) -> list[ast.stmt]:
        rewritten: list[ast.stmt] = []
        for node in body:
            if isinstance(node, ast.If):
                context = self._branch(node, context)
                rewritten.append(node)
            else:
                rewritten += [
                    ast.copy_location(new, node) for new in self._statement(node, context)
                ]
        return rewritten

    def _branch(self, node: ast.If, context: Context) -> Context:
        """Gives the context of what follows it."""
        is_exit = leaves(node.body)
        watched = (*context.watched, *self.names.carriers_in(node.test))
        stored = {
            part.id
            for part in own_nodes(node)
            if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)
        }
        # As in `if d < best: best = d`, which reads what it turns down too.
        carried = self.names.carriers_in(node.test)
        compared = [name for name in carried if name in stored]
        is_contest = bool(compared) and len(set(carried)) > 1
        node.test, guard = self.expressions.test(node.test, "all", is_contest)
        for number in guard:
            self.sites.all[number].into = compared
        inner = replace(context, guards=context.guards + guard, watched=watched)
        node.body, node.orelse = self.block(node.body, inner), self.block(node.orelse, inner)
        return (
            replace(context, exits=context.exits + guard, watched=watched) if is_exit else context
        )

    def _statement(self, node: ast.stmt, context: Context) -> Iterable[ast.stmt]:
        assignments = self.assignments
        match node:
            case ast.Assign() if any(map(assignments.matters, node.targets)):
                return assignments.assign(node.targets, node.value, context)
            case ast.AnnAssign(value=ast.expr() as value) if assignments.matters(node.target):
                return assignments.assign([node.target], value, context)
            case ast.AugAssign(target=ast.Attribute()):
                return [assignments.augment_attribute(node, context)]
            case ast.AugAssign(target=ast.Subscript() as cell) if not is_index(cell):
                pass
            case ast.AugAssign() if assignments.matters(node.target):
                return assignments.augment(node, context)
            case ast.Expr(ast.Call(ast.Attribute(box, "append"), [value], [])) if chain(box)[0]:
                if not isinstance(value, ast.Starred):
                    node.value = assignments.append(box, value, context)
            case ast.Expr() if self.names.carries(node.value):
                node.value = self._ending("use", node.value, context)
            case ast.Return(value=ast.expr() as value) if context.has_frame:
                node.value = self._ending("return", value, replace(context, exits=()))
            case ast.For() | ast.While():
                self._loop(node, context)
            case ast.FunctionDef():
                self._function(node)
            case ast.ClassDef():
                self._class(node)
            case ast.With():
                node.body = self.block(node.body, context)
            case ast.Try():
                for owner in (node, *node.handlers):
                    owner.body = self.block(owner.body, context)
                node.orelse = self.block(node.orelse, context)
                node.finalbody = self.block(node.finalbody, context)
            case ast.Match():
                for case in node.cases:
                    case.body = self.block(case.body, context)
            case _:
                pass
        return [node]

    def _ending(self, role: str, value: ast.expr, context: Context) -> ast.expr:
        site = self.sites.add(role, value)
        site.name = dotted(value.func) if isinstance(value, ast.Call) else ""
        inner = context.for_statement(site)
        return probe("value", site, self.expressions.stored(value, inner, ""))

    def _loop(self, node: ast.For | ast.While, context: Context) -> None:
        is_outer = any(
            isinstance(part, (ast.For, ast.While, ast.Slice, *COMPREHENSIONS))
            or self.names.is_own_call(part)
            for statement in node.body
            for part in (statement, *own_nodes(statement))
        )
        counter = (
            node.target.id
            if isinstance(node, ast.For) and isinstance(node.target, ast.Name)
            else ""
        )
        if isinstance(node, ast.For):
            node.iter, _ = iteration(self.sites, self.names, node.target, node.iter)
        node.orelse = self.block(node.orelse, context)
        # An exit before a loop says nothing about one of the loop's cells.
        context = replace(context, exits=()) if not context.loops else context
        if not is_outer:
            node.body = self.block(node.body, context)
            return
        site = self.sites.add("pass", node)
        site.name = counter.strip("_")
        tick = logged(site, load(counter) if site.name else None)
        inner = replace(context, loops=(*context.loops, site.number))
        node.body = [ast.copy_location(tick, node), *self.block(node.body, inner)]

    def _class(self, node: ast.ClassDef) -> None:
        """A hidden variable in a class's own body would become one of its members."""
        for member in node.body:
            if isinstance(member, ast.FunctionDef):
                self._function(member)
            elif isinstance(member, ast.ClassDef):
                self._class(member)

    def _function(self, node: ast.FunctionDef) -> None:
        inside = list(own_nodes(node))
        declared = [one for one in inside if isinstance(one, (ast.Global, ast.Nonlocal))]
        has_frame = not any(isinstance(one, (ast.Yield, ast.YieldFrom)) for one in inside)
        shared = frozenset(name for declaration in declared for name in declaration.names)
        start = 0 if ast.get_docstring(node) is None else 1
        body = self.block(node.body[start:], Context(shared=shared, has_frame=has_frame))
        if has_frame and body:
            parameters = [one.arg for one in (*node.args.posonlyargs, *node.args.args)]
            argument, enter, leave = (
                self.sites.add(role, node) for role in ("arg", "enter", "leave")
            )
            enter.name, enter.into = node.name, [name for name in parameters if name != "self"]
            entering = [*(logged(argument, load(name)) for name in enter.into), logged(enter)]
            body = [*entering, ast.Try(body, [], [], [logged(leave)])]
        elif body:
            body = Turns(self.sites, node).around(body)
        node.body[start:] = body


def instrument(tree: ast.Module, sites: Sites) -> ast.Module:
    for node in ast.walk(tree):
        if isinstance(node, ast.IfExp):
            for role, part in (("either", node), ("branch", node.body), ("branch", node.orelse)):
                sites.add(role, part)
    tree.body = Statements(sites, Names(tree)).block(tree.body, Context())
    return ast.fix_missing_locations(tree)
