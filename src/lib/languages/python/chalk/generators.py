"""A generator stops and starts, so its calls do not nest. Each logs when its turn is."""

import ast

from .sites import Sites
from .syntax import PREFIX, SCOPES, load, probe

SERIAL = f"{PREFIX}generator"


class Turns(ast.NodeTransformer):
    def __init__(self, sites: Sites, function: ast.FunctionDef, scope: int) -> None:
        self.resume = sites.add("resume", function)
        self.resume.scope = scope
        self.suspend = sites.add("suspend", function)
        self.finish = sites.add("finish", function)

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, SCOPES):
            return node
        self.generic_visit(node)
        if not isinstance(node, (ast.Yield, ast.YieldFrom)):
            return node
        node.value = probe("turn", self.suspend, load(SERIAL), node.value or ast.Constant(None))
        return probe("turn", self.resume, load(SERIAL), node)

    def around(self, body: list[ast.stmt]) -> list[ast.stmt]:
        for statement in body:
            self.visit(statement)
        first, last = (
            ast.Expr(probe("turn", site, load(SERIAL))) for site in (self.resume, self.finish)
        )
        numbering = ast.Assign([ast.Name(SERIAL, ast.Store())], probe("serial", self.resume))
        return [numbering, first, ast.Try(body, [], [], [last])]
