"""Rewrites a call: of `min` or `max`, of the library, or of one of the program's own functions."""

import ast
from dataclasses import replace
from typing import TYPE_CHECKING

from .context import Context
from .names import CHANGING_METHODS, GATHERERS
from .syntax import called_name, chain, dotted, has_modulus, is_index, probe

if TYPE_CHECKING:
    from .expressions import Expressions

# Calls that are shown with their arguments' values, and not as their result alone.
OPEN_CALLS = ("abs", "int", "float", "bool", "round", "pow", "Fraction", "min", "max")
# Calls that hand on the elements of their arguments as they are.
PASSING_CALLS = ("list", "tuple", "set", "sorted", "reversed", "chain", "from_iterable")
# Other calls that read every element.
READING_CALLS = (
    *("map", "filter", "zip", "enumerate", "accumulate", "reduce", "join", "print", "str"),
    *("prod", "fsum", "nlargest", "nsmallest", *GATHERERS),
)


def keeps_elements(call: ast.Call) -> bool:
    """Whether each thing that it gives is one of the elements that it was given."""
    if called_name(call) == "map":
        return len(call.args) == 2 and dotted(call.args[0]) in ("min", "max")
    return called_name(call) in PASSING_CALLS


class Calls:
    def __init__(self, expressions: "Expressions") -> None:
        self._expressions = expressions
        self._names = expressions.names

    def rewrite(self, node: ast.Call, context: Context) -> ast.expr:
        names = self._names
        is_choice = names.is_builtin_call(node, "min", "max") and all(
            keyword.arg == "key" for keyword in node.keywords
        )
        is_spread = ast.Starred in map(type, node.args)
        match node:
            case ast.Call(ast.Attribute(box, "get"), [key, *rest], []):
                if chain(box)[0] and not is_spread and not names.is_own_call(node):
                    return self._get(node, box, [key, *rest], context)
            case ast.Call(args=[_, _, *_]) if is_choice and not is_spread:
                return self._pick(node, node.args, context)
            case ast.Call(args=[ast.List(elts=parts) | ast.Tuple(elts=parts)]) if is_choice:
                if parts[1:] and ast.Starred not in map(type, parts):
                    return self._pick(node, parts, context)
            case _:
                pass
        if names.is_builtin_call(node, *GATHERERS) and len(node.args) == 1:
            return self._gathering(node, context)
        if names.is_builtin_call(node, *OPEN_CALLS) and not is_spread:
            node.args = [self._expressions.rewrite(argument, context) for argument in node.args]
            return self._keywords(node, context)
        site = self._expressions.site("call", node, context)
        site.name = called_name(node)
        site.is_circular = has_modulus(node)
        return probe("value", site, self._closed(node, context))

    def _get(
        self, node: ast.Call, box: ast.expr, given: list[ast.expr], context: Context
    ) -> ast.expr:
        expressions = self._expressions
        cell = ast.Subscript(box, given[0], ast.Load())
        site = context.locate(expressions.site("read", node, context), cell)
        site.has_default = True
        container = expressions.container(site, box, context)
        arguments = [expressions.rewrite(part, context.in_index()) for part in given]
        return probe("get", site, container, *arguments)

    def _keywords(self, node: ast.Call, context: Context) -> ast.Call:
        inner = replace(context.in_argument(), is_deciding=True)
        node.keywords = [self._expressions.parts(keyword, inner) for keyword in node.keywords]
        return node

    def _closed(self, node: ast.Call, context: Context) -> ast.Call:
        """A call of which only the result is shown."""
        name = called_name(node)
        is_own = self._names.is_own_call(node)
        is_reading = name in (*PASSING_CALLS, *READING_CALLS) and name not in self._names.defined
        inner = context.in_argument()
        if is_reading and keeps_elements(node):
            inner = replace(inner, aggregate=context.aggregate)
        self._callee(node, inner)
        if is_own:
            node.args = [
                self._own_argument(argument, place, inner)
                for place, argument in enumerate(node.args)
            ]
            for keyword in node.keywords:
                keyword.value = self._own_argument(keyword.value, keyword.arg or "", inner)
            return node
        rewrite = self._whole if is_reading else self._expressions.rewrite
        node.args = [rewrite(argument, inner) for argument in node.args]
        node.keywords = [self._expressions.parts(keyword, inner) for keyword in node.keywords]
        return node

    def _callee(self, node: ast.Call, context: Context) -> None:
        expressions = self._expressions
        callee = node.func
        if called_name(node) in self._names.changers:
            site = expressions.sites.add("change", node)
            replace(context, options=()).for_statement(site)
            site.statement = context.statement
            site.clears = "none"
            given = [*node.args, *(keyword.value for keyword in node.keywords)]
            site.may_come_from_table = any(map(self._names.carries, given)) or bool(context.guards)
            if isinstance(callee, ast.Attribute) and callee.attr in CHANGING_METHODS:
                context.locate(site, callee.value, 1)
                callee.value = expressions.container(site, callee.value, context)
            node.func = probe("changing", site, callee)
        elif isinstance(callee, ast.Attribute):
            is_reading = callee.attr in ("count", "values") and not self._names.is_own_call(node)
            rewrite = self._whole if is_reading else expressions.rewrite
            callee.value = rewrite(callee.value, context)
        elif not dotted(callee):
            node.func = expressions.rewrite(callee, context.in_index())

    def _own_argument(self, node: ast.expr, parameter: int | str, context: Context) -> ast.expr:
        """It reaches the result, if it does, through the function's own statements."""
        context = replace(context.without_conditions(), is_deciding=True)
        if isinstance(node, ast.Starred) or not self._names.carries(node):
            return node
        site = self._expressions.sites.add("argument", node)
        if isinstance(parameter, int):
            site.position = parameter
        else:
            site.name = parameter
        return self._expressions.apart(site, node, context)

    def _pick(self, node: ast.Call, options: list[ast.expr], context: Context) -> ast.expr:
        expressions = self._expressions
        site = expressions.site("choice", node, context)
        site.selects = dotted(node.func)
        rewritten: list[ast.expr] = []
        for place, option in enumerate(options):
            inner = replace(context, options=(*context.options, (site.number, place)), aggregate=0)
            # It logs nothing, and says where the option stands in the line.
            expressions.site("option", option, inner)
            rewritten.append(expressions.rewrite(option, inner))
        is_usual = len(options) == 2 and not node.keywords
        picking = probe("pick_of_two" if is_usual else "pick", site, node.func, *rewritten)
        picking.keywords = self._keywords(node, context).keywords
        return picking

    def _whole(self, node: ast.expr, context: Context) -> ast.expr:
        """An argument of which every element is read."""
        expressions = self._expressions
        match node:
            case ast.Starred():
                node.value = self._whole(node.value, context)
                return node
            case ast.Call(func=ast.Attribute(value=box, attr="values"), args=[]) if chain(box)[0]:
                site = expressions.range_site(node, box, context)
                return probe("all_values", site, expressions.container(site, box, context))
            case ast.Subscript() if not is_index(node):
                return expressions.rewrite(node, context)
            case ast.Name() | ast.Attribute() | ast.Subscript():
                site = expressions.range_site(node, node, context)
                return probe("whole", site, expressions.rewrite(node, context.in_argument()))
            case ast.Call() if self._names.is_own_call(node):
                site = expressions.range_site(node, node, replace(context, is_hidden=True))
                return probe("whole", site, expressions.rewrite(node, context.in_argument()))
            case ast.Call() if keeps_elements(node):
                return expressions.rewrite(node, replace(context, is_hidden=True))
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp():
                return expressions.rewrite(node, context)
            case _:
                return expressions.rewrite(node, context.in_argument())

    def _gathering(self, node: ast.Call, context: Context) -> ast.expr:
        site = self._expressions.site("aggregate", node, context)
        name = dotted(node.func)
        site.selects = name if name in ("min", "max") else None
        items = node.args[0]
        is_eager = name in ("min", "max", "sum")
        if isinstance(items, ast.GeneratorExp) and is_eager:
            # Recursion through a generator fills the browser's stack within 400 calls.
            if any(map(self._names.is_own_call, ast.walk(items))):
                items = ast.copy_location(ast.ListComp(items.elt, items.generators), items)
        node.args = [self._whole(items, replace(context, aggregate=site.number))]
        return probe("value", site, self._keywords(node, context))
