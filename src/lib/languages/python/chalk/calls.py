"""Rewrites a call: of `min` or `max`, of the library, or of one of the program's own functions."""

import ast
from dataclasses import replace
from typing import TYPE_CHECKING

from .context import Context
from .names import AGGREGATE_FUNCTIONS, CHANGING_METHODS
from .syntax import called_name, dotted_name, has_modulus, is_index, probe, root_name

if TYPE_CHECKING:
    from .expressions import ExpressionRewriter

# These calls are shown with their arguments' values, and not as their result alone.
CALLS_SHOWING_ARGUMENTS = ("abs", "int", "float", "bool", "round", "pow", "Fraction", "min", "max")
# Calls that hand on the elements of their arguments as they are.
CALLS_PASSING_ELEMENTS = ("list", "tuple", "set", "sorted", "reversed", "chain", "from_iterable")
# Other calls that read every element.
CALLS_READING_ELEMENTS = (
    *("map", "filter", "zip", "enumerate", "accumulate", "reduce", "join", "print", "str"),
    *("prod", "fsum", "nlargest", "nsmallest", *AGGREGATE_FUNCTIONS),
)


def keeps_elements(call: ast.Call) -> bool:
    """Whether every element of a call's result is one of the elements that it was given."""
    if called_name(call) == "map":
        return len(call.args) == 2 and dotted_name(call.args[0]) in ("min", "max")
    return called_name(call) in CALLS_PASSING_ELEMENTS


class CallRewriter:
    def __init__(self, expressions: "ExpressionRewriter") -> None:
        self._expressions = expressions
        self._names = expressions.names

    def rewrite(self, node: ast.Call, context: Context) -> ast.expr:
        names = self._names
        is_choice = names.is_builtin_call(node, "min", "max") and all(
            keyword.arg == "key" for keyword in node.keywords
        )
        is_spread = ast.Starred in map(type, node.args)
        match node:
            case ast.Call(ast.Attribute(container, "get"), [key, *rest], []):
                if root_name(container) and not is_spread and not names.is_program_call(node):
                    return self._get(node, container, [key, *rest], context)
            case ast.Call(args=[_, _, *_]) if is_choice and not is_spread:
                return self._choice(node, node.args, context)
            case ast.Call(args=[ast.List(elts=parts) | ast.Tuple(elts=parts)]) if is_choice:
                if parts[1:] and ast.Starred not in map(type, parts):
                    return self._choice(node, parts, context)
            case _:
                pass
        if names.is_builtin_call(node, *AGGREGATE_FUNCTIONS) and len(node.args) == 1:
            return self._aggregate(node, context)
        if names.is_builtin_call(node, *CALLS_SHOWING_ARGUMENTS) and not is_spread:
            node.args = [self._expressions.rewrite(argument, context) for argument in node.args]
            return self._keywords(node, context)
        site = self._expressions.add_site("call", node, context)
        site.name = called_name(node)
        site.is_circular = has_modulus(node)
        return probe("value", site, self._result_only_call(node, context))

    def _get(
        self, node: ast.Call, receiver: ast.expr, get_arguments: list[ast.expr], context: Context
    ) -> ast.expr:
        expressions = self._expressions
        cell = ast.Subscript(receiver, get_arguments[0], ast.Load())
        site = context.set_container(expressions.add_site("read", node, context), cell)
        site.has_default = True
        container = expressions.container(site, receiver, context)
        arguments = [expressions.rewrite(part, context.in_index()) for part in get_arguments]
        return probe("get", site, container, *arguments)

    def _keywords(self, node: ast.Call, context: Context) -> ast.Call:
        inner = replace(context.in_argument(), is_deciding=True)
        node.keywords = [
            self._expressions.rewrite_children(keyword, inner) for keyword in node.keywords
        ]
        return node

    def _result_only_call(self, node: ast.Call, context: Context) -> ast.Call:
        """Rewrites a call whose line of working shows the result, and not the arguments."""
        name = called_name(node)
        is_program_call = self._names.is_program_call(node)
        is_reading = (
            name in (*CALLS_PASSING_ELEMENTS, *CALLS_READING_ELEMENTS)
            and name not in self._names.defined
        )
        inner = context.in_argument()
        if is_reading and keeps_elements(node):
            inner = replace(inner, aggregate=context.aggregate)
        self._callee(node, inner)
        if is_program_call:
            node.args = [
                self._program_argument(argument, position, inner)
                for position, argument in enumerate(node.args)
            ]
            for keyword in node.keywords:
                keyword.value = self._program_argument(keyword.value, keyword.arg or "", inner)
            return node
        rewrite = self._fully_read_argument if is_reading else self._expressions.rewrite
        node.args = [rewrite(argument, inner) for argument in node.args]
        node.keywords = [
            self._expressions.rewrite_children(keyword, inner) for keyword in node.keywords
        ]
        return node

    def _callee(self, node: ast.Call, context: Context) -> None:
        expressions = self._expressions
        callee = node.func
        if called_name(node) in self._names.changing_names:
            site = expressions.sites.add("change", node)
            replace(context, options=()).for_statement(site)
            site.statement = context.statement
            site.clears = "none"
            arguments = [*node.args, *(keyword.value for keyword in node.keywords)]
            has_table_argument = any(map(self._names.may_come_from_table, arguments))
            site.may_come_from_table = has_table_argument or bool(context.guards)
            if isinstance(callee, ast.Attribute) and callee.attr in CHANGING_METHODS:
                context.set_container(site, callee.value, 1)
                callee.value = expressions.container(site, callee.value, context)
            node.func = probe("wrap_changing_call", site, callee)
        elif isinstance(callee, ast.Attribute):
            is_program_call = self._names.is_program_call(node)
            is_reading = callee.attr in ("count", "values") and not is_program_call
            rewrite = self._fully_read_argument if is_reading else expressions.rewrite
            callee.value = rewrite(callee.value, context)
        elif not dotted_name(callee):
            node.func = expressions.rewrite(callee, context.in_index())

    def _program_argument(self, node: ast.expr, parameter: int | str, context: Context) -> ast.expr:
        """An argument reaches the result only through the called function's own statements."""
        context = replace(context.without_conditions(), is_deciding=True)
        if isinstance(node, ast.Starred) or not self._names.may_come_from_table(node):
            return node
        site = self._expressions.sites.add("argument", node)
        if isinstance(parameter, int):
            site.position = parameter
        else:
            site.name = parameter
        return self._expressions.as_statement(site, node, context)

    def _choice(self, node: ast.Call, options: list[ast.expr], context: Context) -> ast.expr:
        expressions = self._expressions
        site = expressions.add_site("choice", node, context)
        site.selects = dotted_name(node.func)
        rewritten: list[ast.expr] = []
        for position, option in enumerate(options):
            inner = context.in_option(site, position)
            # An `option` site writes no records. It says where the option stands in the line.
            expressions.add_site("option", option, inner)
            rewritten.append(expressions.rewrite(option, inner))
        has_two_plain_options = len(options) == 2 and not node.keywords
        choice = probe(
            "choice_of_two" if has_two_plain_options else "choice", site, node.func, *rewritten
        )
        choice.keywords = self._keywords(node, context).keywords
        return choice

    def _fully_read_argument(self, node: ast.expr, context: Context) -> ast.expr:
        """Rewrites an argument of which every element is read."""
        expressions = self._expressions
        match node:
            case ast.Starred():
                node.value = self._fully_read_argument(node.value, context)
                return node
            case ast.Call(func=ast.Attribute(value=container, attr="values"), args=[]) if root_name(
                container
            ):
                site = expressions.range_site(node, container, context)
                return probe(
                    "read_dict_values", site, expressions.container(site, container, context)
                )
            case ast.Subscript() if not is_index(node):
                return expressions.rewrite(node, context)
            case ast.Name() | ast.Attribute() | ast.Subscript():
                site = expressions.range_site(node, node, context)
                return probe("read_all", site, expressions.rewrite(node, context.in_argument()))
            case ast.Call() if self._names.is_program_call(node):
                site = expressions.range_site(node, node, replace(context, is_hidden=True))
                return probe("read_all", site, expressions.rewrite(node, context.in_argument()))
            case ast.Call() if keeps_elements(node):
                return expressions.rewrite(node, replace(context, is_hidden=True))
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp():
                return expressions.rewrite(node, context)
            case _:
                return expressions.rewrite(node, context.in_argument())

    def _aggregate(self, node: ast.Call, context: Context) -> ast.expr:
        site = self._expressions.add_site("aggregate", node, context)
        name = dotted_name(node.func)
        site.selects = name if name in ("min", "max") else None
        items = node.args[0]
        is_eager = name in ("min", "max", "sum")
        if isinstance(items, ast.GeneratorExp) and is_eager:
            # Recursion through a generator fills the browser's stack within 400 calls.
            if any(map(self._names.is_program_call, ast.walk(items))):
                items = ast.copy_location(ast.ListComp(items.elt, items.generators), items)
        node.args = [self._fully_read_argument(items, replace(context, aggregate=site.number))]
        return probe("value", site, self._keywords(node, context))
