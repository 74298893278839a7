"""A lambda that calls itself by its name becomes a `def`, so that its calls are logged."""

import ast

from .syntax import called_name


def definition_of(statement: ast.Assign) -> ast.FunctionDef | None:
    """The `def` for `f = lambda n: …`. The calls in `f = cache(lambda n: …)` become decorators."""
    decorators: list[ast.expr] = []
    value = statement.value
    while isinstance(value, ast.Call) and len(value.args) == 1 and not value.keywords:
        decorators.append(value.func)
        value = value.args[0]
    match statement.targets, value:
        case [ast.Name(id=name)], ast.Lambda(args=parameters, body=body):
            result = ast.copy_location(ast.Return(body), body)
            definition = ast.FunctionDef(name, parameters, [result], decorators, type_params=[])
            return ast.copy_location(definition, statement)
        case _:
            return None


def recursive_names_in(tree: ast.Module) -> set[str]:
    """The names of the functions and the lambdas that call themselves, or do so through others."""
    callees: dict[str, set[str]] = {}
    for node in ast.walk(tree):
        function = definition_of(node) if isinstance(node, ast.Assign) else node
        if isinstance(function, ast.FunctionDef):
            callees.setdefault(function.name, set()).update(map(called_name, ast.walk(function)))
    for through, further in callees.items():
        for reached in callees.values():
            if through in reached:
                reached |= further
    return {name for name, reached in callees.items() if name in reached}


class LambdaRewriter(ast.NodeTransformer):
    def __init__(self, names: set[str]) -> None:
        self._names = names

    def visit_Assign(self, node: ast.Assign) -> ast.stmt:
        definition = definition_of(node)
        return definition if definition and definition.name in self._names else node


def define_recursive_lambdas(tree: ast.Module) -> None:
    if any(isinstance(node, ast.Lambda) for node in ast.walk(tree)):
        LambdaRewriter(recursive_names_in(tree)).visit(tree)
