"""What can be told of a program's names before it runs, to spare events that cannot matter."""

import ast
from collections.abc import Iterator

from .syntax import chain, copied_from, dotted, names_in

GATHERERS = ("min", "max", "sum", "any", "all")


def bindings(tree: ast.Module) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Every assignment's target, with its value."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            yield from ((target, node.value) for target in node.targets)
        elif isinstance(node, (ast.AugAssign, ast.AnnAssign, ast.NamedExpr)) and node.value:
            yield node.target, node.value


def bound_by(target: ast.expr) -> list[str]:
    if isinstance(target, (ast.Tuple, ast.List)):
        return [name for part in target.elts for name in bound_by(part)]
    if isinstance(target, ast.Starred):
        return bound_by(target.value)
    return [dotted(target)] if dotted(target) else []


def is_counting(iterable: ast.expr) -> bool:
    match iterable:
        case ast.Call(func=ast.Name(id="reversed"), args=[inner]) | ast.Subscript(value=inner):
            return is_counting(inner)
        case _:
            return isinstance(iterable, ast.Call) and dotted(iterable.func) == "range"


class Names:
    def __init__(self, tree: ast.Module) -> None:
        nodes = list(ast.walk(tree))
        assigned = list(bindings(tree))
        self.functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        for target, value in assigned:
            if isinstance(value, ast.Lambda) or dotted(value) in self.functions:
                self.functions.update(bound_by(target))
        self.defined = self.functions | {
            name for target, _ in assigned for name in bound_by(target)
        }
        # The containers that are plainly no strings.
        self.lists = {
            chain(target)[0] for target, _ in assigned if isinstance(target, ast.Subscript)
        }
        self.lists |= {
            dotted(target)
            for target, value in assigned
            if isinstance(value, (ast.List, ast.ListComp))
        }
        # Those that may hold a value which came from a table.
        self.carriers = {node.arg for node in nodes if isinstance(node, ast.arg)} - {"self"}
        for node in nodes:
            if isinstance(node, (ast.For, ast.comprehension)) and not is_counting(node.iter):
                self.carriers.update(names_in(node.target))
        known = -1
        while known < len(self.carriers):
            known = len(self.carriers)
            for target, value in assigned:
                if self.carries(value):
                    self.carriers.update(bound_by(target))

    def is_own_call(self, node: ast.AST) -> bool:
        match node:
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
                return name in self.functions
            case _:
                return False

    def is_builtin_call(self, node: ast.AST, *names: str) -> bool:
        called = dotted(node.func) if isinstance(node, ast.Call) else ""
        return called in names and called not in self.defined

    def reads(self, expression: ast.AST) -> bool:
        """Whether it may read a cell by itself, or through a call."""
        return any(
            isinstance(node, (ast.Subscript, ast.NamedExpr, ast.Yield))
            or self.is_own_call(node)
            or self.is_builtin_call(node, *GATHERERS)
            or (isinstance(node, ast.Attribute) and node.attr in ("get", "setdefault"))
            for node in ast.walk(expression)
        )

    def carriers_in(self, expression: ast.expr) -> list[str]:
        return [name for node in ast.walk(expression) if (name := dotted(node)) in self.carriers]

    def carries(self, expression: ast.expr) -> bool:
        return self.reads(expression) or bool(
            self.carriers_in(expression) or copied_from(expression)
        )
