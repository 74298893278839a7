"""What can be told of a program's names before it runs, to spare events that cannot matter."""

import ast
from collections.abc import Iterator

from .syntax import called_name, chain, copied_from, dotted, names_in

GATHERERS = ("min", "max", "sum", "any", "all")
# The methods that change their container, and the functions that change their first argument.
CHANGING_METHODS = {
    *("append", "appendleft", "extend", "extendleft", "insert", "pop", "popleft", "popitem"),
    *("remove", "clear", "sort", "reverse", "rotate", "add", "discard", "update", "subtract"),
    *("setdefault", "move_to_end", "difference_update", "intersection_update"),
    "symmetric_difference_update",
}
CHANGING_FUNCTIONS = {
    *("heappush", "heappop", "heapify", "heapreplace", "heappushpop", "shuffle"),
    *("insort", "insort_left", "insort_right"),
}


def bindings(nodes: list[ast.AST]) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Every assignment's target, with its value."""
    for node in nodes:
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


def search_in(loop: ast.AST) -> tuple[ast.Name, ast.Name] | None:
    """The `mex` and the `seen` of `while mex in seen`."""
    match loop:
        case ast.While(ast.Compare(ast.Name() as counter, [ast.In()], [ast.Name() as container])):
            return counter, container
        case _:
            return None


def is_counting(iterable: ast.expr) -> bool:
    match iterable:
        case ast.Call(func=ast.Name(id="reversed"), args=[inner]) | ast.Subscript(value=inner):
            return is_counting(inner)
        case _:
            return isinstance(iterable, ast.Call) and dotted(iterable.func) == "range"


def changers_in(nodes: list[ast.AST]) -> set[str]:
    """The names that a call which changes a container may go by, as after `push = heappush`."""
    changers = CHANGING_METHODS | CHANGING_FUNCTIONS
    for node in nodes:
        if isinstance(node, ast.alias) and node.asname and node.name in changers:
            changers.add(node.asname)
    for target, value in bindings(nodes):
        parts = value.elts if isinstance(value, ast.Tuple) else [value]
        if any(getattr(part, "attr", dotted(part)) in changers for part in parts):
            changers.update(bound_by(target))
    return changers


class Names:
    def __init__(self, tree: ast.Module) -> None:
        nodes = list(ast.walk(tree))
        assigned = list(bindings(nodes))
        self.functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        self.lambdas: set[str] = set()
        for target, value in assigned:
            if isinstance(value, ast.Lambda):
                self.lambdas.update(bound_by(target))
            elif dotted(value) in self.functions:
                self.functions.update(bound_by(target))
        self.defined = self.functions | {
            name for target, _ in assigned for name in bound_by(target)
        }
        self.changers = changers_in(nodes)
        self.has_own_equality = not self.defined.isdisjoint(("__eq__", "__ne__"))
        self.indexed = {chain(node)[0] for node in nodes if isinstance(node, ast.Subscript)}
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
            elif search := search_in(node):
                assigned.append(search)
            elif isinstance(node, ast.Call) and called_name(node) in CHANGING_METHODS:
                if isinstance(node.func, ast.Attribute):
                    assigned += [(node.func.value, argument) for argument in node.args]
        known = -1
        while known < len(self.carriers):
            known = len(self.carriers)
            for target, value in assigned:
                if self.carries(value):
                    self.carriers.update(bound_by(target))

    def is_own_call(self, node: ast.AST) -> bool:
        return called_name(node) in self.functions

    def is_builtin_call(self, node: ast.AST, *names: str) -> bool:
        called = dotted(node.func) if isinstance(node, ast.Call) else ""
        return called in names and called not in self.defined

    def reads(self, expression: ast.AST) -> bool:
        """Whether it may read a cell by itself, or through a call."""
        return any(
            isinstance(node, (ast.Subscript, ast.NamedExpr, ast.Yield))
            or self.is_own_call(node)
            or called_name(node) in self.lambdas
            or called_name(node) in self.changers
            or self.is_builtin_call(node, *GATHERERS)
            or (isinstance(node, ast.Attribute) and node.attr in ("get", "values", "count"))
            for node in ast.walk(expression)
        )

    def carriers_in(self, expression: ast.expr) -> list[str]:
        return [name for node in ast.walk(expression) if (name := dotted(node)) in self.carriers]

    def carries(self, expression: ast.expr) -> bool:
        return self.reads(expression) or bool(
            self.carriers_in(expression) or copied_from(expression)
        )
