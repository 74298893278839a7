"""What can be told of a program's names before it runs, to spare records that cannot matter."""

import ast
from collections.abc import Iterator

from .syntax import called_name, copied_from, dotted_name, names_in, root_name

AGGREGATE_FUNCTIONS = ("min", "max", "sum", "any", "all")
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
    return [dotted_name(target)] if dotted_name(target) else []


def mex_search_in(loop: ast.AST) -> tuple[ast.Name, ast.Name] | None:
    """The `mex` and the `seen` of `while mex in seen`."""
    match loop:
        case ast.While(ast.Compare(ast.Name() as counter, [ast.In()], [ast.Name() as container])):
            return counter, container
        case _:
            return None


def is_range(iterable: ast.expr) -> bool:
    match iterable:
        case ast.Call(func=ast.Name(id="reversed"), args=[inner]) | ast.Subscript(value=inner):
            return is_range(inner)
        case _:
            return isinstance(iterable, ast.Call) and dotted_name(iterable.func) == "range"


def changing_names_in(nodes: list[ast.AST]) -> set[str]:
    """The names that a call which changes a container may go by, as after `push = heappush`."""
    changing_names = CHANGING_METHODS | CHANGING_FUNCTIONS
    for node in nodes:
        if isinstance(node, ast.alias) and node.asname and node.name in changing_names:
            changing_names.add(node.asname)
    for target, value in bindings(nodes):
        parts = value.elts if isinstance(value, ast.Tuple) else [value]
        if any(getattr(part, "attr", dotted_name(part)) in changing_names for part in parts):
            changing_names.update(bound_by(target))
    return changing_names


class NameAnalysis:
    def __init__(self, tree: ast.Module) -> None:
        nodes = list(ast.walk(tree))
        assignments = list(bindings(nodes))
        self.functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        self.lambdas: set[str] = set()
        for target, value in assignments:
            if isinstance(value, ast.Lambda):
                self.lambdas.update(bound_by(target))
            elif dotted_name(value) in self.functions:
                self.functions.update(bound_by(target))
        self.defined = self.functions | {
            name for target, _ in assignments for name in bound_by(target)
        }
        self.changing_names = changing_names_in(nodes)
        self.has_custom_equality = not self.defined.isdisjoint(("__eq__", "__ne__"))
        self.indexed_names = {root_name(node) for node in nodes if isinstance(node, ast.Subscript)}
        # The containers that are plainly no strings.
        self.non_string_containers = {
            root_name(target) for target, _ in assignments if isinstance(target, ast.Subscript)
        }
        self.non_string_containers |= {
            dotted_name(target)
            for target, value in assignments
            if isinstance(value, (ast.List, ast.ListComp))
        }
        # The variables that may hold a value which came from a table.
        self.table_variables = {node.arg for node in nodes if isinstance(node, ast.arg)} - {"self"}
        for node in nodes:
            if isinstance(node, (ast.For, ast.comprehension)) and not is_range(node.iter):
                self.table_variables.update(names_in(node.target))
            elif isinstance(node, ast.While):
                search = mex_search_in(node)
                if search:
                    assignments.append(search)
            elif isinstance(node, ast.Call) and called_name(node) in CHANGING_METHODS:
                if isinstance(node.func, ast.Attribute):
                    assignments += [(node.func.value, argument) for argument in node.args]
        previous_count = -1
        while previous_count < len(self.table_variables):
            previous_count = len(self.table_variables)
            for target, value in assignments:
                if self.may_come_from_table(value):
                    self.table_variables.update(bound_by(target))

    def is_program_call(self, node: ast.AST) -> bool:
        return called_name(node) in self.functions

    def is_builtin_call(self, node: ast.AST, *names: str) -> bool:
        called = dotted_name(node.func) if isinstance(node, ast.Call) else ""
        return called in names and called not in self.defined

    def may_read_cell(self, expression: ast.AST) -> bool:
        """Whether an expression may read a cell, by itself or through a call."""
        return any(
            isinstance(node, (ast.Subscript, ast.NamedExpr, ast.Yield))
            or self.is_program_call(node)
            or called_name(node) in self.lambdas
            or called_name(node) in self.changing_names
            or self.is_builtin_call(node, *AGGREGATE_FUNCTIONS)
            or (isinstance(node, ast.Attribute) and node.attr in ("get", "values", "count"))
            for node in ast.walk(expression)
        )

    def table_variables_in(self, expression: ast.expr) -> list[str]:
        return [
            name for name in map(dotted_name, ast.walk(expression)) if name in self.table_variables
        ]

    def may_come_from_table(self, expression: ast.expr) -> bool:
        return self.may_read_cell(expression) or bool(
            self.table_variables_in(expression) or copied_from(expression)
        )
