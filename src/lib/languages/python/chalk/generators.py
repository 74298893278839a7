"""A generator's calls may not nest, so it logs each time that it resumes, suspends or finishes."""

import ast

from .sites import Sites
from .syntax import PREFIX, SCOPES, load, probe

GENERATOR_ID = f"{PREFIX}generator"


class GeneratorRewriter(ast.NodeTransformer):
    def __init__(self, sites: Sites, function: ast.FunctionDef, scope: int) -> None:
        self.resume = sites.add("resume", function)
        self.resume.scope = scope
        self.suspend = sites.add("suspend", function)
        # The suspension of a `yield from`, during which the other generator runs in its place.
        self.hand_over = sites.add("suspend", function)
        self.finish = sites.add("finish", function)

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, SCOPES):
            return node
        self.generic_visit(node)
        if not isinstance(node, (ast.Yield, ast.YieldFrom)):
            return node
        suspend = self.hand_over if isinstance(node, ast.YieldFrom) else self.suspend
        node.value = probe(
            "generator_state", suspend, load(GENERATOR_ID), node.value or ast.Constant(None)
        )
        return probe("generator_state", self.resume, load(GENERATOR_ID), node)

    def rewrite_body(self, body: list[ast.stmt]) -> list[ast.stmt]:
        for statement in body:
            self.visit(statement)
        resume = ast.Expr(probe("generator_state", self.resume, load(GENERATOR_ID)))
        finish = ast.Expr(probe("generator_state", self.finish, load(GENERATOR_ID)))
        assign_id = ast.Assign(
            [ast.Name(GENERATOR_ID, ast.Store())], probe("new_generator_id", self.resume)
        )
        return [assign_id, resume, ast.Try(body, [], [], [finish])]
