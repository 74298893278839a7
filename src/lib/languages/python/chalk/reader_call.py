"""The reader's Call: an expression, or an example's input as LeetCode prints it."""

import ast
import re
from typing import TYPE_CHECKING

from . import leetcode
from .sites import CALL_FILE
from .syntax import PREFIX, called_name, dotted_name, identifiers_in, load

if TYPE_CHECKING:
    from .statements import StatementRewriter

NODE_KINDS = ("TreeNode", "ListNode")
# A parameter that has no annotation is taken for a node if it has one of these names.
USUAL_NODE_NAMES = {"root": "TreeNode", "head": "ListNode"}


def call_error(message: str) -> SyntaxError:
    return SyntaxError(message, (CALL_FILE, 1, 1, ""))


def methods_of(program: ast.Module) -> list[ast.FunctionDef]:
    return [
        member
        for node in program.body
        if isinstance(node, ast.ClassDef) and node.name == "Solution"
        for member in node.body
        if isinstance(member, ast.FunctionDef)
    ]


def functions_of(program: ast.Module) -> list[ast.FunctionDef]:
    return [node for node in program.body if isinstance(node, ast.FunctionDef)]


def parameters_of(function: ast.FunctionDef) -> list[ast.arg]:
    """A method's first parameter is its instance, whatever it is called."""
    is_static = "staticmethod" in map(dotted_name, function.decorator_list)
    is_method = function.col_offset > 0 and not is_static
    return function.args.args[1:] if is_method else function.args.args


def parse(text: str) -> ast.expr:
    return ast.parse(text, CALL_FILE, "eval").body


def example_arguments(text: str) -> ast.Call:
    """Parses `nums = [2,7,9], k = 2`, with or without its label and output, or a value a line."""
    input_text = re.split(r"(?m)^\s*(?:Output|Explanation)\b|\bOutput:", text)[0]
    input_text = re.sub(r"(?s)^.*?\bInput\b:?", "", input_text)
    lines = [line.strip() for line in input_text.splitlines() if line.strip()]
    # A line that is cut short, or that closes a bracket, goes with its neighbour.
    joined = re.sub(r"(?<![=,\[(])\n(?![,\])])", ", ", "\n".join(lines))
    call = parse(f"f({joined})")
    if not isinstance(call, ast.Call) or dotted_name(call.func) != "f":
        raise call_error("unmatched ')'")
    return call


def has_only_values(call: ast.Call) -> bool:
    """Whether a call's arguments name nothing of the program's."""
    values = [*call.args, *(keyword.value for keyword in call.keywords)]
    names = {dotted_name(node) for value in values for node in ast.walk(value)}
    return names <= {"", *leetcode.JSON_NAMES}


def is_helper(function: ast.FunctionDef, functions: list[ast.FunctionDef]) -> bool:
    """Whether another of the functions calls it. Another named `main` only tries it out."""
    callers = [other for other in functions if other is not function and other.name != "main"]
    calls = [node for other in callers for node in ast.walk(other) if isinstance(node, ast.Call)]
    return any(dotted_name(call.func) in (function.name, f"self.{function.name}") for call in calls)


def function_for(arguments: ast.Call, program: ast.Module) -> ast.FunctionDef:
    """
    The function whose parameters have these names, or else the first that has as many. A helper
    comes last, as it often has the same parameters as the function that it helps.
    """
    functions = [*methods_of(program), *reversed(functions_of(program))]
    candidates = [function for function in functions if not function.name.startswith("_")]
    candidates.sort(key=lambda function: is_helper(function, functions))
    names = [keyword.arg for keyword in arguments.keywords]
    for function in candidates:
        if names and {parameter.arg for parameter in parameters_of(function)} == set(names):
            return function
    count = len(arguments.args) + len(names)
    for function in candidates:
        if len(parameters_of(function)) == count:
            arguments.args += [keyword.value for keyword in arguments.keywords]
            arguments.keywords = []
            return function
    raise call_error("no function of the program takes these values")


def expression_of(text: str, program: ast.Module) -> ast.expr:
    try:
        arguments = example_arguments(text)
    except SyntaxError:
        # The text may be an expression all the same. If it is not, that gives the clearer error.
        arguments = None
    if arguments and (arguments.keywords or has_only_values(arguments)):
        arguments.func = load(function_for(arguments, program).name)
        return arguments
    return parse(" ".join(text.split("\n")))


def node_kind(parameter: ast.arg) -> str:
    if not parameter.annotation:
        return USUAL_NODE_NAMES.get(parameter.arg, "")
    annotation = ast.unparse(parameter.annotation)
    return next((kind for kind in NODE_KINDS if kind in annotation), "")


class LeetCodeCompleter(ast.NodeTransformer):
    """Writes out what LeetCode would supply: the instance of `Solution`, nodes, and `null`."""

    def __init__(self, program: ast.Module) -> None:
        self._methods = {function.name: function for function in methods_of(program)}
        self._functions = {function.name: function for function in functions_of(program)}

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id not in leetcode.JSON_NAMES:
            return node
        return ast.Constant(leetcode.JSON_NAMES[node.id])  # pyright: ignore[reportArgumentType]

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        match node.func:
            case ast.Name(id=name) if name in self._methods:
                node.func = ast.Attribute(ast.Call(load("Solution"), [], []), name, ast.Load())
                function = self._methods[name]
            case ast.Name(id=name) if name in self._functions:
                function = self._functions[name]
            case ast.Attribute(attr=name) if name in self._methods:
                function = self._methods[name]
            case _:
                return node
        kinds = {parameter.arg: node_kind(parameter) for parameter in parameters_of(function)}
        for position, kind in enumerate(list(kinds.values())[: len(node.args)]):
            node.args[position] = self._with_nodes(node.args[position], kind)
        for keyword in node.keywords:
            keyword.value = self._with_nodes(keyword.value, kinds.get(keyword.arg or "", ""))
        return node

    def _with_nodes(self, value: ast.expr, kind: str) -> ast.expr:
        if not kind:
            return value
        return ast.Call(load(f"{PREFIX}with_nodes"), [value, ast.Constant(kind), load(kind)], [])


class ReaderCall:
    """Raises a `SyntaxError` if the text is no call of this program."""

    def __init__(self, text: str, program: ast.Module) -> None:
        expression = LeetCodeCompleter(program).visit(expression_of(text, program))
        if not (isinstance(expression, ast.Call) and dotted_name(expression.func) == "print"):
            shown = ast.Call(load(f"{PREFIX}without_nodes"), [expression], [])
            expression = ast.Call(load("print"), [shown], [])
        self._tree = ast.Module([ast.Expr(expression)], [])
        # The Call is no part of the program's text, so it has no line there.
        for node in ast.walk(self._tree):
            if isinstance(node, (ast.expr, ast.stmt, ast.keyword, ast.arg)):
                node.lineno = node.end_lineno = 0
                node.col_offset = node.end_col_offset = 0
        self.identifiers = identifiers_in(self._tree)
        defined = {function.name for function in (*functions_of(program), *methods_of(program))}
        self._called = defined.intersection(map(called_name, ast.walk(self._tree)))

    def drop_examples(self, body: list[ast.stmt]) -> None:
        """The program's own examples of the same call would fill its memo before this one runs."""
        for position, node in enumerate(body):
            if isinstance(node, (ast.If, ast.For)):
                self.drop_examples(node.body)
            elif isinstance(node, (ast.Expr, ast.Assert)):
                if not self._called.isdisjoint(map(called_name, ast.walk(node))):
                    body[position] = ast.copy_location(ast.Pass(), node)

    def instrument(self, rewriter: "StatementRewriter") -> None:
        rewriter.rewrite_module(self._tree)

    def run(self, program_globals: dict[str, object]) -> None:
        program_globals[f"{PREFIX}with_nodes"] = leetcode.with_nodes
        program_globals[f"{PREFIX}without_nodes"] = leetcode.without_nodes
        exec(compile(self._tree, CALL_FILE, "exec"), program_globals)
