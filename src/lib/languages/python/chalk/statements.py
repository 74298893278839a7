"""Rewrites a program, statement by statement, so that it logs what it reads and writes."""

import ast
from collections.abc import Iterable
from dataclasses import replace

from .assignments import AssignmentRewriter
from .context import Context
from .expressions import ExpressionRewriter
from .generators import GeneratorRewriter
from .inputs import item_variables_in, mask_variables_in
from .lambdas import recursive_names_in
from .loops import IterableRewriter, counter_of, may_weigh_candidates, turn_probe
from .names import NameAnalysis, bound_by, mex_search_in
from .recursion import extra_parameter_records
from .scopes import Scope
from .sites import Sites
from .syntax import (
    COMPREHENSIONS,
    called_name,
    ends_with_exit,
    identifiers_in,
    is_index,
    is_private,
    load,
    log_statement,
    names_in,
    nodes_in_scope,
    probe,
    root_name,
)


def is_printing(node: ast.expr) -> bool:
    """Whether an expression writes to standard output, as far as its names tell."""
    name = called_name(node)
    is_output = name.endswith(("print", "write", "writelines")) and name != "eprint"
    return is_output and "stderr" not in identifiers_in(node)


class StatementRewriter:
    def __init__(self, sites: Sites, names: NameAnalysis, item_variables: set[str]) -> None:
        self.sites = sites
        self.names = names
        self.expressions = ExpressionRewriter(sites, names, item_variables)
        self.assignments = AssignmentRewriter(self.expressions)
        self._globals = Scope(sites, None, 0, ())
        self._function_count = 0
        self._recursive_names: set[str] = set()

    def rewrite_module(self, tree: ast.Module) -> None:
        if any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in ast.walk(tree)):
            self._recursive_names = recursive_names_in(tree)
        tree.body = self.block(tree.body, Context(self._globals))
        ast.fix_missing_locations(tree)

    def block(self, body: list[ast.stmt], context: Context) -> list[ast.stmt]:
        rewritten: list[ast.stmt] = []
        for node in body:
            if isinstance(node, ast.If):
                context = self._branch(node, context)
                rewritten.append(node)
                continue
            is_computed = isinstance(node, ast.Assign) and not isinstance(node.value, ast.Call)
            rewritten += [
                ast.copy_location(statement, node) for statement in self._statement(node, context)
            ]
            if isinstance(node, ast.Assign):
                for target in node.targets:
                    context.scope.set_loop_level(bound_by(target), context.loop_depth, is_computed)
        return rewritten

    def _branch(self, node: ast.If, context: Context) -> Context:
        """Rewrites an `if`, and returns the context of the statements after it."""
        is_exit = ends_with_exit(node.body)
        condition_variables = self.expressions.condition_variables_with(node.test, context)
        assigned = {
            part.id
            for part in nodes_in_scope(node)
            if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)
        }
        # A running best, as in `if d < best: best = d`, also reads the values that it rejects.
        tested = self.names.table_variables_in(node.test)
        compared = [name for name in tested if name in assigned]
        # In `if d >= best: continue`, it is a later statement that sets the best.
        skips_turn = isinstance(node.body[-1], ast.Continue)
        is_running_best = (bool(compared) or skips_turn) and len(set(tested)) > 1
        conditions = self.expressions.conditions
        node.test, test, guard = conditions.test(node.test, context, "all", is_running_best)
        for number in guard:
            self.sites.all[number].binds = list(map(context.scope.variable, compared))
        inner = replace(
            context, guards=context.guards + guard, condition_variables=condition_variables
        )
        node.body = self.block(node.body, inner.if_outcome(test, 1))
        node.orelse = self.block(node.orelse, inner.if_outcome(test, 0))
        if not is_exit:
            return context
        return replace(
            context.if_outcome(test, 0),
            exits=context.exits + guard,
            condition_variables=condition_variables,
        )

    def _statement(self, node: ast.stmt, context: Context) -> Iterable[ast.stmt]:
        assignments = self.assignments
        match node:
            case ast.Assign() if any(map(assignments.is_worth_logging, node.targets)):
                return assignments.assign(node.targets, node.value, context)
            case ast.AnnAssign(value=ast.expr() as value) if assignments.is_worth_logging(
                node.target
            ):
                return assignments.assign([node.target], value, context)
            case ast.AugAssign(target=ast.Attribute() as field) if is_private(field):
                pass
            case ast.AugAssign(target=ast.Subscript() as cell) if not is_index(cell):
                pass
            case ast.AugAssign():
                return assignments.augment(node, context)
            case ast.Delete():
                return [assignments.delete(target, context) for target in node.targets]
            case ast.Expr(ast.Call(ast.Attribute(container, "append"), [value], []) as call) if (
                root_name(container) and not isinstance(value, ast.Starred)
            ):
                node.value = assignments.append(call, container, context)
            case ast.Expr() if is_printing(node.value):
                node.value = self._end_statement("print", node.value, context)
            case ast.Expr() if self.names.may_come_from_table(node.value):
                node.value = self._end_statement("discard", node.value, context)
            case ast.Return(value=ast.expr() as value) if context.is_in_logged_call:
                node.value = self._end_statement("return", value, replace(context, exits=()))
            case ast.For() | ast.While():
                return [*self._loop(node, context), *self._after_mex_search(node, context)]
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

    def _end_statement(self, role: str, value: ast.expr, context: Context) -> ast.expr:
        site = self.sites.add(role, value)
        site.tuple_parts = self.sites.tuple_parts(value)
        inner = context.for_statement(site)
        return probe("value", site, self.expressions.stored_value(value, inner, ""))

    def _try(self, node: ast.Try, context: Context) -> None:
        node.body = self.block(node.body, context)
        for handler in node.handlers:
            catch_record = log_statement(self.sites.add("catch", handler))
            handler.body = [catch_record, *self.block(handler.body, context)]
        node.orelse = self.block(node.orelse, context)
        node.finalbody = self.block(node.finalbody, context)

    def _for_header(self, node: ast.For, outside: Context, inside: Context) -> list[ast.stmt]:
        """
        Rewrites a `for` loop's header. Returns the statement, if one is needed, which logs that its
        counters no longer hold what they were given.
        """
        scope = outside.scope
        counters = bound_by(node.target)
        iterable_rewriter = IterableRewriter(self.expressions, outside, inside)
        node.iter = iterable_rewriter.rewrite(node.target, node.iter)
        scope.set_loop_level(counters, inside.loop_depth, is_computed=False)
        stale = [
            name
            for name in counters
            if name in scope.logged_variables and name not in iterable_rewriter.element_variables
        ]
        scope.logged_variables.update(iterable_rewriter.element_variables)
        if not stale:
            return []
        site = self.sites.add("unbind", node.target)
        site.binds = list(map(scope.variable, stale))
        return [log_statement(site)]

    def _loop(self, node: ast.For | ast.While, context: Context) -> list[ast.stmt]:
        is_outer = any(
            isinstance(part, (ast.For, ast.While, ast.Slice, *COMPREHENSIONS))
            or self.names.is_program_call(part)
            for statement in node.body
            for part in (statement, *nodes_in_scope(statement))
        )
        # An exit before a loop says nothing about one of the loop's cells.
        exits = context.exits if context.loops else ()
        inner = replace(context, exits=exits, loop_depth=context.loop_depth + 1)
        unbinding = self._for_header(node, context, inner) if isinstance(node, ast.For) else []
        node.orelse = self.block(node.orelse, context)
        target = node.target if isinstance(node, ast.For) else None
        if not is_outer:
            has_turns = may_weigh_candidates(node)
            node.body = [*unbinding, *self.block(node.body, inner)]
            if has_turns:
                node.body.insert(
                    0, ast.Expr(turn_probe(self.sites, node, target, inner.loop_depth))
                )
            return [node]
        site = self.sites.add("iteration", node)
        site.loop_depth = inner.loop_depth
        # The edge is logged both before the loop and after it.
        edge = self.sites.add("loop-edge", node)
        edge.loop = site.number
        counter = counter_of(target)
        site.name = counter.strip("_")
        site.parameters = names_in(node.target) if isinstance(node, ast.For) else []
        iteration_record = log_statement(site, load(counter) if site.name else None)
        inner = replace(inner, loops=(*context.loops, site.number))
        node.body = [iteration_record, *unbinding, *self.block(node.body, inner)]
        return [log_statement(edge), node, log_statement(edge)]

    def _after_mex_search(self, loop: ast.stmt, context: Context) -> list[ast.stmt]:
        """The first number that is missing from a set comes from all that is in it."""
        search = mex_search_in(loop)
        if not search:
            return []
        counter, container = search
        site = context.set_container(self.sites.add("assign", counter), counter)
        inner = context.for_statement(site).in_argument()
        return [ast.Expr(self.expressions.rewrite(container, inner)), log_statement(site, counter)]

    def _class(self, node: ast.ClassDef, scope: Scope) -> None:
        """A hidden variable in a class's own body would become one of its members."""
        for member in node.body:
            if isinstance(member, ast.FunctionDef):
                self._function(member, scope)
            elif isinstance(member, ast.ClassDef):
                self._class(member, scope)

    def _function(self, node: ast.FunctionDef, outer: Scope) -> None:
        self._function_count += 1
        scope = outer.of_function(node, self._function_count)
        is_generator = any(
            isinstance(part, (ast.Yield, ast.YieldFrom)) for part in nodes_in_scope(node)
        )
        parameters = [argument.arg for argument in (*node.args.posonlyargs, *node.args.args)]
        parameters = [name for name in parameters if name != "self"]
        scope.logged_variables.update(parameters)
        context = Context(
            scope, is_in_logged_call=not is_generator, is_in_constructor=node.name == "__init__"
        )
        extra_records = extra_parameter_records(node, self.sites)
        start = 0 if ast.get_docstring(node) is None else 1
        body = self.block(node.body[start:], context)
        generator = GeneratorRewriter(self.sites, node, scope.number) if is_generator else None
        if generator and node.name not in self._recursive_names:
            node.body[start:] = generator.rewrite_body(body)
        elif body:
            parameter = self.sites.add("parameter", node)
            enter = self.sites.add("enter", node)
            leave = self.sites.add("leave", node)
            enter.name = node.name
            enter.scope = scope.number
            enter.parameters = parameters
            enter.binds = list(map(scope.variable, parameters))
            parameter_records = [log_statement(parameter, load(name)) for name in parameters]
            if node.args.vararg:
                parameter_records.append(
                    ast.Expr(probe("star_arguments", parameter, load(node.args.vararg.arg)))
                )
            if generator:
                generator.resume.source = enter.number
                generator.hand_over.source = enter.number
                generator.finish.source = leave.number
                body = generator.rewrite_body(body)
            else:
                body = [log_statement(enter), ast.Try(body, [], [], [log_statement(leave)])]
            node.body[start:] = [*parameter_records, *extra_records, *body]


def instrument(tree: ast.Module, sites: Sites) -> StatementRewriter:
    """Rewrites the tree in place. The rewriter that is returned can then rewrite the Call."""
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Constant(str())):
                sites.add_docstring(node)
            case _:
                pass
    sites.mask_names = mask_variables_in(tree)
    rewriter = StatementRewriter(sites, NameAnalysis(tree), item_variables_in(tree))
    rewriter.rewrite_module(tree)
    return rewriter
